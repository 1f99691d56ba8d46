import type { VNode } from 'preact';
import { edit } from '../../../engine/action';
import { cite } from '../../../engine/books';
import { signed } from '../../../engine/words';
import { act, records } from '../../../store/client';
import { Choice } from '../../../ui/choice';
import { type SheetHandle, sheet } from '../../../ui/navigation';
import { RollButtons } from '../../../ui/roll-buttons';
import { Sheet } from '../../../ui/sheet';
import { Slot } from '../../../ui/slot';
import { Toggle } from '../../../ui/toggle';
import type { Journey } from '../../journey/records';
import { WildsTravel } from '../records';
import { type Hand, handsOf, modifierFor } from '../rules/hands';
import { moveOf, rollTravelMove, setRole, type TravelMoveId, whoRolls } from '../rules/roll';
import { wildsTravelOf } from '../rules/trek';

export const moveSheet: SheetHandle = sheet('travel-move');

interface Props {
  journey: Journey;
  move: TravelMoveId;
}

/** "+0" where a bare 0 after a name would read as a count. */
function bonusOf(hand: Hand, move: TravelMoveId): string {
  const by = modifierFor(records, hand, moveOf(move));
  return by ? signed(by) : '+0';
}

export function roleText({ journey, move }: Props): string | undefined {
  const hand = whoRolls(records, journey, move);
  return hand && `${hand.name} ${bonusOf(hand, move)}`;
}

export function RoleChoice({ journey, move, label }: Props & { label: string }): VNode {
  const hands = handsOf(records, journey.party);
  const chosen = whoRolls(records, journey, move);
  return (
    <>
      <Choice
        label={label}
        options={hands.map((hand) => [hand.id, hand.name, bonusOf(hand, move)] as const)}
        value={chosen?.id}
        onChoose={(who) =>
          act(setRole, { id: journey.id, move, hand: hands.find(({ id }) => id === who) as Hand })
        }
      />
      {chosen && <Slot name="move-roll" id={`${move}@${chosen.id}`} />}
    </>
  );
}

export function MoveSheet({ journey, move }: Props): VNode {
  const rules = moveOf(move);
  const travel = wildsTravelOf(records, journey.id);
  return (
    <Sheet
      of={moveSheet}
      title={rules.name}
      dock={
        <RollButtons onRoll={() => act(rollTravelMove, { id: journey.id, move }, moveSheet.close)}>
          Roll
        </RollButtons>
      }
    >
      <p>
        {rules.text} <small class="muted">{cite(rules)}</small>
      </p>
      <RoleChoice journey={journey} move={move} label="Who rolls" />
      {move === 'wilds/forage' && (
        <div class="rows">
          <Toggle
            label="Can hunt or trap"
            detail="+1d4 rations"
            on={travel.hunting}
            onChange={(hunting) =>
              act(edit(WildsTravel, travel.id, { hunting }, hunting ? 'Hunting too' : 'Not hunting'))
            }
          />
        </div>
      )}
    </Sheet>
  );
}
