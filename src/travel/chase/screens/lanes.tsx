import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { records } from '../../../store';
import { classes } from '../../../ui';
import { type Chase, Runner } from '../records';
import { moveEnd, type RunnerState, stillRunning } from '../rules/runners';
import { stageOf } from '../rules/stages';
import { Forecast } from './forecast';
import { Lane, MAX_FULL_LANES } from './lane';
import { runnerSheet } from './runner-sheet';
import { SidesOverview } from './sides-overview';

interface LanesProps {
  chase: Chase;
  runners: RunnerState[];
  current?: Runner;
}

interface RunnerLaneProps extends Pick<RunnerState, 'id' | 'down'> {
  target: number;
  to?: number;
}

/** It reads its own record, so that a turn draws only the lanes that it changed. */
function RunnerLane({ id, down, target, to }: RunnerLaneProps): VNode | null {
  const runner = records.find(Runner, id);
  return runner ? (
    <Lane runner={{ ...runner, down }} target={target} to={to} onOpen={() => runnerSheet.open(id)} />
  ) : null;
}

export function Lanes({ chase, runners, current }: LanesProps): VNode {
  const list = useRef<HTMLDivElement>(null);
  const [up, to] = [current?.id, current && moveEnd(current, runners)];
  useEffect(() => {
    if (up) list.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' });
  }, [up, to]);
  const { target, complication } = stageOf(chase);
  const crowded = runners.length > MAX_FULL_LANES;
  return (
    <div class={classes('chase-course', crowded && 'chase-crowded')}>
      {!chase.over && complication && <p class="chase-complication">{complication}</p>}
      {crowded && !chase.over && <SidesOverview target={target} runners={stillRunning(runners)} />}
      <div class="chase-lanes" ref={list}>
        {runners.map((runner) => (
          <RunnerLane
            key={runner.id}
            id={runner.id}
            down={runner.down}
            target={target}
            to={runner.id === up ? to : undefined}
          />
        ))}
      </div>
      {!chase.over && <Forecast chase={chase} runners={runners} />}
    </div>
  );
}
