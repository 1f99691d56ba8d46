import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { classes, Icon, Pressable } from '../../../ui';
import type { Chase, Runner } from '../records';
import { effectsDue, moveEnd, stillRunning } from '../rules/runners';
import { stageOf } from '../rules/stages';
import { Forecast } from './forecast';
import { runnerSheet } from './runner-sheet';
import { SidesOverview } from './sides-overview';
import { Track } from './track';

/** More runners than this get narrow lanes, under an overview of each side. */
const MAX_FULL_LANES = 4;

interface LanesProps {
  chase: Chase;
  runners: Runner[];
  current?: Runner;
}

/** If it is their turn, `to` is where their move will end. */
function Lane({ runner, target, to }: { runner: Runner; target: number; to?: number }): VNode {
  const { id, name, role, rate, distance, fate } = runner;
  const due = effectsDue(runner).join(', ');
  const up = to !== undefined;
  return (
    <Pressable
      class="surface chase-lane"
      current={up}
      label={[`${name}, ${role}, at ${distance} of ${target}`, fate ?? `${rate} DP a round`, due]
        .filter(Boolean)
        .join(', ')}
      onClick={() => runnerSheet.open(id)}
    >
      <b class="truncated chase-name">{name}</b>
      <small class="chase-facts">
        {fate && <b class={fate === 'caught' || fate === 'out' ? 'miss' : 'hit'}>{fate}</b>}
        {due && <b class={runner.shortcut === 'found' ? 'hit' : 'miss'}>{due}</b>}
        {!fate && (
          <span>
            {role !== 'racer' && <span class="chase-role">{role} · </span>}
            <b>{rate}</b> DP a round
          </span>
        )}
      </small>
      <Track
        target={target}
        side={role}
        covered={distance}
        landing={to}
        tokens={[[distance, <Icon key={id} name={runner.icon} />]]}
      />
      <b class="chase-distance">{distance}</b>
    </Pressable>
  );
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
          <Lane key={runner.id} runner={runner} target={target} to={runner.id === up ? to : undefined} />
        ))}
      </div>
      {!chase.over && <Forecast chase={chase} runners={runners} />}
    </div>
  );
}
