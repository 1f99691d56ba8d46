import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { type Action, edit } from '../../../engine';
import { act, records } from '../../../store';
import { Button, go, Icon, menuSheet, Row, Screen } from '../../../ui';
import { currentJourney } from '../../journey/rules/journey';
import { Chase, Runner } from '../records';
import { callOff, removeChase, resultText } from '../rules/finish';
import { corneredQuarries } from '../rules/round';
import { runnersOf, whoseTurn } from '../rules/runners';
import { rematchSetup } from '../rules/setup';
import { stageOf } from '../rules/stages';
import { chaseHeading } from '../rules/under-way';
import { CatchPanel } from './catch-panel';
import { CourseSheet, courseSheet } from './course-sheet';
import { JoinSheet, joinSheet } from './join-sheet';
import { Lanes } from './lanes';
import { RunnerSheet, runnerSheet } from './runner-sheet';
import { NEW, shownChase, useSetup } from './state';
import { TurnPanel } from './turn-panel';

const SETUP_ROUTE = `/chase?show=${NEW}`;

export function PlayScreen({ chase }: { chase: Chase }): VNode {
  const runners = runnersOf(records, chase.id);
  const current = chase.over ? undefined : whoseTurn(runners);
  const [cornered] = corneredQuarries(chase, runners);
  const edited = records.find(Runner, runnerSheet.value);
  // The chase's id goes in the address, so that it stays on screen when it ends.
  const unnamed = shownChase.value !== chase.id;
  useEffect(() => {
    if (unnamed && location.hash.startsWith('#/chase')) shownChase.set(chase.id);
  }, [unnamed, chase.id]);
  return (
    <Screen
      title={chaseHeading(chase)}
      class="chase-play"
      actions={
        <small>
          {chase.stages.length > 1
            ? `Stage ${chase.stage + 1} of ${chase.stages.length}`
            : `Target ${stageOf(chase).target}`}
        </small>
      }
      menu={<Menu chase={chase} />}
    >
      <Lanes chase={chase} runners={runners} current={current} />
      {chase.over ? (
        <Finish chase={chase} runners={runners} />
      ) : cornered ? (
        <CatchPanel quarry={cornered} runners={runners} />
      ) : (
        <TurnPanel chase={chase} runner={current} runners={runners} />
      )}
      {edited && <RunnerSheet runner={edited} running={!chase.over && !edited.fate} />}
      {courseSheet.value && (
        <CourseSheet
          id={chase.id}
          course={chase}
          onChange={(patch, text) => act(edit(Chase, chase.id, patch, text))}
        />
      )}
      {joinSheet.value && !chase.over && <JoinSheet chase={chase} runners={runners} />}
    </Screen>
  );
}

function Menu({ chase: { id, contest, over } }: { chase: Chase }): VNode {
  const end = (action: Action<string>) => (): void => act(action, id, menuSheet.close);
  return (
    <>
      {!over && (
        <>
          <Row icon="gi:run" title="Someone joins" to={`/chase?show=${id}&join=1`} />
          <Row icon="gi:checkered-flag" title="Target and stages" to={`/chase?show=${id}&course=1`} />
          <Row icon="close" title="Call it off" onClick={end(callOff)} />
        </>
      )}
      <Row icon="plus" title="New and earlier chases" detail="This one is kept" to={SETUP_ROUTE} />
      <Row icon="remove" title={`Delete this ${contest}`} onClick={end(removeChase)} />
    </>
  );
}

function Finish({ chase, runners }: { chase: Chase; runners: Runner[] }): VNode {
  const [, keep] = useSetup();
  const journey = currentJourney(records);
  const again = (): void => {
    // A party member who dropped out and came back is entered once.
    const once = runners.filter(
      (one) => !one.character || one === runners.find(({ character }) => character === one.character),
    );
    keep(rematchSetup(chase, once));
    go(SETUP_ROUTE);
  };
  return (
    <div class="stack">
      <div class="chase-result">
        <Icon name="gi:checkered-flag" />
        <div>
          <h2>{resultText(runners) || 'Called off.'}</h2>
          <p>Ended in round {chase.round}</p>
        </div>
      </div>
      <div class="cluster">
        <Button onClick={again}>Run it again</Button>
        {journey ? (
          <Button look="main" to="/travel">
            Back to the road
          </Button>
        ) : (
          <Button look="main" to={SETUP_ROUTE}>
            New chase
          </Button>
        )}
      </div>
    </div>
  );
}
