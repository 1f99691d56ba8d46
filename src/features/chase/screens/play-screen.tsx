import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { type Action, edit } from '../../../engine/action';
import { capitalised } from '../../../engine/words';
import { act, records } from '../../../store/client';
import { Button } from '../../../ui/button';
import { Icon } from '../../../ui/icon';
import { go } from '../../../ui/navigation';
import { Row } from '../../../ui/row';
import { menuSheet, Screen } from '../../../ui/screen';
import { Stepper } from '../../../ui/stepper';
import { Chase, Runner, TARGET_LIMIT } from '../records';
import { callOff, removeChase, resultOf } from '../rules/finish';
import { runnersOf, whoseTurn } from '../rules/runners';
import { rematch } from '../rules/setup';
import { Lanes } from './lanes';
import { NEW, shown, useSetup } from './place';
import { RunnerSheet, runnerSheet } from './runner-sheet';
import { TurnPanel } from './turn-panel';

const SETUP_ROUTE = `/chase?show=${NEW}`;

export function PlayScreen({ chase }: { chase: Chase }): VNode {
  const runners = runnersOf(records, chase.id);
  const current = chase.over ? undefined : whoseTurn(runners);
  const edited = records.find(Runner, runnerSheet.value);
  // Named in the address, so that it stays on screen when it ends.
  const unnamed = shown.value !== chase.id;
  useEffect(() => {
    if (unnamed && location.hash.startsWith('#/chase')) shown.set(chase.id);
  }, [unnamed, chase.id]);
  return (
    <Screen
      title={`${capitalised(chase.contest)} · ${chase.over ? 'over' : `round ${chase.round}`}`}
      class="chase-play"
      actions={<small>Target {chase.target}</small>}
      menu={<Menu chase={chase} />}
    >
      <Lanes chase={chase} runners={runners} current={current} />
      {chase.over ? (
        <Finish chase={chase} runners={runners} />
      ) : (
        <TurnPanel chase={chase} runner={current} runners={runners} />
      )}
      {edited && <RunnerSheet runner={edited} running={!chase.over && !edited.fate} />}
    </Screen>
  );
}

function Menu({ chase: { id, contest, target, over } }: { chase: Chase }): VNode {
  const end = (action: Action<string>) => (): void => act(action, id, menuSheet.close);
  return (
    <>
      {!over && (
        <>
          <Row icon="gi:checkered-flag" title="Target">
            <Stepper
              label="Target"
              value={target}
              min={1}
              max={TARGET_LIMIT}
              onChange={(next) => act(edit(Chase, id, { target: next }, `Moved the target to ${next}`))}
            />
          </Row>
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
  const again = (): void => {
    keep(rematch(chase, runners));
    go(SETUP_ROUTE);
  };
  return (
    <div class="stack">
      <div class="chase-result">
        <Icon name="gi:checkered-flag" />
        <div>
          <h2>{resultOf(runners) || 'Called off.'}</h2>
          <p>Ended in round {chase.round}</p>
        </div>
      </div>
      <div class="cluster">
        <Button onClick={again}>Run it again</Button>
        <Button look="main" to={SETUP_ROUTE}>
          New chase
        </Button>
      </div>
    </div>
  );
}
