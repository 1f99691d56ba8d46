import type { VNode } from 'preact';
import { clamp, majorCard, range } from '../../../engine';
import { act, localSignal } from '../../../store';
import { CardFace, Choice, go, RollButtons, Screen, Stepper } from '../../../ui';
import { ROOM_LIMIT } from '../records';
import { deal } from '../rules/tarot/deal';
import { SPREADS, type Spread } from '../rules/tarot/layouts';
import { justDealt } from './dungeon-map';
import { chosenRealm, RealmChoice } from './realms/realm-choice';
import './deal.css';

const wanted = localSignal('tarot/rooms', 9);
const spread = localSignal<Spread>('tarot/spread', 'scatter');
const SIZES = [5, 9, 14, 21].map((rooms) => [rooms, `${rooms} rooms`] as const);

/** As many cards as will be dealt, in a fan. */
function Fan({ cards }: { cards: number }): VNode {
  const step = Math.min(14, 76 / cards);
  return (
    <div class="tarot-fan">
      {range(1, cards).map((card) => (
        <span key={card} style={{ rotate: `${(card - (cards + 1) / 2) * step}deg` }}>
          <CardFace card={majorCard(card)} reversed={card % 4 === 2} />
        </span>
      ))}
    </div>
  );
}

export default function DealScreen(): VNode {
  const rooms = clamp(Math.round(wanted.value), 1, ROOM_LIMIT);
  const want = (count: number): void => {
    wanted.value = count;
  };
  const dealOut = (): void =>
    act(deal, { rooms: wanted.value, spread: spread.value, realm: chosenRealm() }, ({ dungeon }) => {
      justDealt.dungeon = dungeon;
      go(`/tarot/${dungeon}`, { replace: true });
    });
  return (
    <Screen
      title="Deal a dungeon"
      back="/dungeons"
      class="tarot-deal"
      dock={
        <RollButtons realDiceLabel="I drew…" onRoll={dealOut}>
          Deal
        </RollButtons>
      }
    >
      <div class="tarot-deal-table">
        <Fan cards={Math.min(rooms, 21)} />
      </div>
      <RealmChoice />
      <Choice
        label="Spread"
        hideLabel
        options={SPREADS}
        value={spread.value}
        onChoose={(chosen) => {
          spread.value = chosen;
        }}
      />
      <Choice label="Size" hideLabel options={SIZES} value={rooms} onChoose={want} />
      <Stepper label="Rooms" value={rooms} min={1} max={ROOM_LIMIT} onChange={want} />
    </Screen>
  );
}
