import type { VNode } from 'preact';
import { cite } from '../../../content/books';
import { counted } from '../../../engine';
import { act, records } from '../../../store';
import { Button, Choice, EmptyState, Row, Screen, Stepper } from '../../../ui';
import { TARGET_LIMIT } from '../records';
import { SOURCE } from '../rules/maneuvers';
import { isInParty } from '../rules/runners';
import { type Entrant, type Setup, startChase } from '../rules/setup';
import { stageOf, withStage } from '../rules/stages';
import { AddRunners } from './add-runners';
import { CourseSheet, courseSheet } from './course-sheet';
import { EntrantCard } from './entrant-card';
import { PastChases } from './past-chases';
import { shownChase, useSetup } from './state';

const CONTESTS = [
  ['chase', 'Chase'],
  ['race', 'Race'],
] as const;

export function SetupScreen(): VNode {
  const [kept, keep] = useSetup();
  // A typed number and a tap on Start can both come before the next render.
  let setup = kept;
  const change = (patch: Partial<Setup>): void => {
    setup = { ...setup, ...patch };
    keep(setup);
  };
  const { contest, stages, lead, tested, entrants } = setup;
  const setEntrants = (next: readonly Entrant[]): void => change({ entrants: next });
  const swap = (): void =>
    setEntrants(entrants.map((one) => ({ ...one, side: one.side === 'quarry' ? 'pursuer' : 'quarry' })));
  const start = (): void =>
    act(startChase, setup, ({ chase }) => {
      keep({ ...setup, started: chase });
      shownChase.set(chase);
    });
  return (
    <Screen
      title={`New ${contest}`}
      dock={
        <>
          {contest === 'chase' && entrants.length > 1 && <Button onClick={swap}>Swap sides</Button>}
          <Button look="main" onClick={start}>
            Start
          </Button>
        </>
      }
    >
      <div class="panes">
        <div class="stack">
          <Choice
            hideLabel
            label="Contest"
            options={CONTESTS}
            value={contest}
            onChoose={(next) => change({ contest: next })}
          />
          <div class="cluster">
            <Stepper
              label="Target"
              value={stageOf({ stages, stage: 0 }).target}
              min={1}
              max={TARGET_LIMIT}
              onChange={(next) => change({ stages: withStage(setup.stages, 0, { target: next }) })}
            />
            {contest === 'chase' && (
              <Stepper
                label="Lead"
                value={lead}
                max={TARGET_LIMIT}
                onChange={(next) => change({ lead: next })}
              />
            )}
          </div>
          <AddRunners entrants={entrants} onChange={setEntrants} />
          <div class="rows">
            <Row
              icon="gi:checkered-flag"
              label="Stages and finish"
              title="Stages and finish"
              detail={`${counted(stages.length, 'stage')}${contest === 'chase' ? ` · a catch takes ${tested ? 'a' : 'no'} test` : ''}`}
              onClick={() => courseSheet.open()}
            />
          </div>
        </div>
        <div class="stack">
          {entrants.length === 0 && (
            <EmptyState icon="gi:run" title="Who is running?">
              Add two or more runners, by name or from the party. A target of 6 to 10 and a lead of 1 to 3
              work well.
            </EmptyState>
          )}
          {entrants.map((entrant, at) => (
            <EntrantCard
              key={`${at}/${entrant.name}`}
              entrant={entrant}
              setup={setup}
              onChange={setEntrants}
            />
          ))}
          {entrants.length > 0 && (
            <small class="chase-note">
              The slowest move 1 DP a round, the fastest 3, the rest 2 ({cite(SOURCE)}).
              {entrants.some((entrant) => isInParty(records, entrant)) &&
                ' House rule: a character’s Speed starts as their Dexterity.'}
            </small>
          )}
          <PastChases />
        </div>
      </div>
      {courseSheet.value && <CourseSheet id="chase/new" course={{ ...setup, stage: 0 }} onChange={change} />}
    </Screen>
  );
}
