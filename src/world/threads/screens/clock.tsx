import type { VNode } from 'preact';
import { range } from '../../../engine';
import { act } from '../../../store';
import { Pressable } from '../../../ui';
import type { Thread } from '../records';
import { tickClock } from '../rules/threads';
import './threads.css';

/** A point on the rim, this far round from twelve o'clock. */
function rimAt(turns: number): string {
  return `${Math.sin(turns * 2 * Math.PI) * 20} ${-Math.cos(turns * 2 * Math.PI) * 20}`;
}

/** A tap ticks the next segment. */
export function Clock({ thread: { id, text, segments, filled } }: { thread: Thread }): VNode {
  return (
    <Pressable
      class="threads-clock"
      label={`Tick ${text}, at ${filled} of ${segments}`}
      onClick={() => act(tickClock, { id, by: 1 })}
    >
      <svg viewBox="-22 -22 44 44" aria-hidden="true" class={filled === segments ? 'miss' : undefined}>
        {range(1, segments).map((segment) => (
          <path
            key={segment}
            d={`M0 0L${rimAt((segment - 1) / segments)}A20 20 0 0 1 ${rimAt(segment / segments)}z`}
            fill={segment <= filled ? 'currentColor' : 'none'}
          />
        ))}
      </svg>
    </Pressable>
  );
}
