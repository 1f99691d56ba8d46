import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { cite } from '../../../engine/books';
import { counted } from '../../../engine/words';
import { act, records } from '../../../store/client';
import { RollButtons } from '../../../store/roll-buttons';
import { Button } from '../../../ui/button';
import { Empty } from '../../../ui/empty';
import { Later } from '../../../ui/later';
import { sheet } from '../../../ui/navigation';
import { complain } from '../../../ui/notice';
import { isPlayer } from '../../../ui/role';
import { Screen } from '../../../ui/screen';
import { Sheet } from '../../../ui/sheet';
import { Seat } from '../../share/records';
import { MusterPlan } from '../records';
import { type MusterInput, muster } from '../rules/muster';
import { plannedMuster, playersOf, villagersOf } from '../rules/plan';
import { LineSheet } from './line-sheet';
import { PlanForm } from './plan-form';
import { VillagerCard } from './villager-card';
import './muster.css';

const planSheet = sheet('plan');

export default function MusterScreen(): VNode {
  const top = useRef<HTMLElement>(null);
  const plan = records.one(MusterPlan);
  const own = isPlayer.value ? records.one(Seat).player : undefined;
  const villagers = villagersOf(records).filter(({ self }) => own === undefined || self.player === own);
  const players = [...new Set(villagers.map(({ self }) => self.player))];
  const inView = players
    .flatMap((player) => villagers.map(({ self }) => self).filter((self) => self.player === player))
    .slice(0, matchMedia('(width < 700px)').matches ? 2 : 8);
  const only = own ?? (plan.only === undefined ? undefined : playersOf(plan)[plan.only]);

  const roll = (input: MusterInput): void =>
    act(muster, input, () => {
      planSheet.close();
      top.current?.parentElement?.scrollTo(0, 0);
    });
  const rollPlanned = (): void => {
    // Read afresh, as the tap may just have committed a typed name.
    const planned = plannedMuster(records.one(MusterPlan));
    const { player } = records.one(Seat);
    if (own === undefined) roll(planned);
    else if (player) roll({ ...planned, players: [player] });
    else complain('Type your name first, so that the GM knows whose villagers these are.');
  };
  const main = <RollButtons onRoll={rollPlanned}>Muster</RollButtons>;
  const dock = (
    <>
      {villagers.length > 0 && (
        <Button
          class="muster-summary"
          hint={only ? counted(plan.each, 'villager') : `${plan.each} each`}
          onClick={() => planSheet.open()}
        >
          {only ?? counted(plan.players, 'player')}
        </Button>
      )}
      {main}
    </>
  );
  const toParty = villagers.length > 0 && (
    <Button look="quiet" to={own ? '/' : '/party'}>
      To the party
    </Button>
  );

  return (
    <Screen title="Muster" actions={toParty} dock={dock}>
      {villagers.length === 0 ? (
        <div class="panes muster-start">
          <Empty icon="gi:pitchfork" title="Call out the village">
            One tap rolls {own === undefined ? 'everyone’s' : 'your'} villagers into the party, ready to play.
          </Empty>
          <PlanForm />
        </div>
      ) : (
        <small ref={top} class="muster-note">
          Tap any line to roll it again, pick it or type over it.
        </small>
      )}
      {players.map((player) => (
        <section key={player} class="muster-player">
          <header>
            <h2>{player || 'No player'}</h2>
            <Button
              look="quiet"
              icon="plus"
              label={`One more for ${player || 'no player'}`}
              onClick={() => roll({ players: [player], each: 1 })}
            >
              One more
            </Button>
          </header>
          <div class="grid">
            {villagers
              .filter(({ self }) => self.player === player)
              .map(({ self }) => (
                <Later key={self.id} now={inView.includes(self)}>
                  <VillagerCard self={self} />
                </Later>
              ))}
          </div>
        </section>
      ))}
      {villagers.length > 0 && (
        <small class="muster-note">
          Every villager has <b>Know Your Stuff</b>: +1 to Spout Lore or Discern Realities about their trade
          if the GM agrees, and no roll for its work, given time and materials.{' '}
          {cite({ book: 'funnel', page: 'pp. 3–16' })}.
        </small>
      )}
      {planSheet.value && (
        <Sheet of={planSheet} title="The next muster" dock={main}>
          <PlanForm />
        </Sheet>
      )}
      <LineSheet villagers={villagers} />
    </Screen>
  );
}
