import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { cite } from '../../../content/books';
import { Campaign, counted } from '../../../engine';
import { act, records, showError } from '../../../store';
import { DeviceOwner } from '../../../tools';
import { Button, classes, EmptyState, isPlayer, RollButtons, Screen, Sheet, sheet } from '../../../ui';
import { groupByPlayer } from '../../party/rules/roster';
import { MusterPlan } from '../records';
import { type MusterInput, muster } from '../rules/muster';
import { plannedMuster, playersOf, villagersOf } from '../rules/plan';
import { FieldSheet } from './field-sheet';
import { PlanForm } from './plan-form';
import { VillagerCard } from './villager-card';
import './muster.css';

const planSheet = sheet('plan');

export default function MusterScreen(): VNode {
  const top = useRef<HTMLDivElement>(null);
  const plan = records.one(MusterPlan);
  const own = isPlayer.value ? records.one(DeviceOwner).player : undefined;
  const villagers = villagersOf(records).filter(
    ({ character }) => own === undefined || character.player === own,
  );
  const groups = groupByPlayer(villagers.map(({ character }) => character));
  const only = own ?? (plan.only === undefined ? undefined : playersOf(plan)[plan.only]);

  const roll = (input: MusterInput): void =>
    act(muster, input, () => {
      planSheet.close();
      top.current?.parentElement?.scrollTo(0, 0);
    });
  const rollPlanned = (): void => {
    // Read afresh, as the tap may just have committed a typed name.
    const planned = plannedMuster(records.one(MusterPlan));
    const { player } = records.one(DeviceOwner);
    if (own === undefined) roll(planned);
    else if (player) roll({ ...planned, players: [player] });
    else showError('Type your name first, so that the GM knows whose villagers these are.');
  };
  const main = <RollButtons onRoll={rollPlanned}>Muster</RollButtons>;
  const toParty = villagers.length > 0 && (
    <Button look="quiet" to={own ? '/' : '/party'}>
      To the party
    </Button>
  );

  return (
    <Screen title="Muster" actions={toParty} dock={main}>
      {villagers.length === 0 ? (
        <div class="panes muster-start">
          <EmptyState icon="gi:pitchfork" title="Call out the village">
            One tap rolls {own === undefined ? 'everyone’s' : 'your'} villagers into the party, ready to play.
          </EmptyState>
          <PlanForm />
        </div>
      ) : (
        <div ref={top} class="field-row muster-top">
          <small class="muster-note">Tap any line to roll it again, pick it or type over it.</small>
          <Button
            class="muster-summary"
            hint={only ? counted(plan.each, 'villager') : `${plan.each} each`}
            onClick={() => planSheet.open()}
          >
            {only ?? counted(plan.players, 'player')}
          </Button>
        </div>
      )}
      {groups.map(([player, theirs]) => (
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
          <div class={classes('grid', records.one(Campaign).luck && 'of-7')}>
            {theirs.map((character) => (
              <VillagerCard key={character.id} character={character} />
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
      <FieldSheet villagers={villagers} />
    </Screen>
  );
}
