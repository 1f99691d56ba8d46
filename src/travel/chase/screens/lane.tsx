import type { VNode } from 'preact';
import { Icon, Pressable } from '../../../ui';
import type { LaneRunner } from '../rules/players-view';
import { effectsDue, type RunnerState } from '../rules/runners';
import { Track } from './track';

/** More runners than this get narrow lanes. */
export const MAX_FULL_LANES = 4;

interface LaneProps {
  runner: LaneRunner & Pick<RunnerState, 'down'>;
  target: number;
  /** If it is their turn, where their move will end. */
  to?: number;
  /** With none, the lane is only to look at. */
  onOpen?: () => void;
}

export function Lane({ runner, target, to, onOpen }: LaneProps): VNode {
  const { name, role, rate, distance, fate } = runner;
  const due = effectsDue(runner).join(', ');
  const up = to !== undefined;
  const parts = (
    <>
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
        tokens={[[distance, <Icon key="token" name={runner.icon} />]]}
      />
      <b class="chase-distance">{distance}</b>
    </>
  );
  if (!onOpen)
    return (
      <div class="surface chase-lane" aria-current={up || undefined}>
        {parts}
      </div>
    );
  return (
    <Pressable
      class="surface chase-lane"
      current={up}
      label={[`${name}, ${role}, at ${distance} of ${target}`, fate ?? `${rate} DP a round`, due]
        .filter(Boolean)
        .join(', ')}
      onClick={onOpen}
    >
      {parts}
    </Pressable>
  );
}
