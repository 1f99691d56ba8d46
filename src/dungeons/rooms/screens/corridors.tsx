import type { VNode } from 'preact';
import type { Point } from '../../../engine';
import { classes, IconPath } from '../../../ui';
import type { Room } from '../records';
import { doorPoint } from '../rules/geometry';
import type { Connection } from '../rules/passages';

/** With a red edge towards the side that is shut. */
function DoorMark({ way: { pairing, blockedAt }, x, y }: { way: Connection } & Point): VNode {
  const facing = blockedAt && (Math.atan2(blockedAt.y - y, blockedAt.x - x) * 180) / Math.PI;
  return (
    <g transform={`translate(${x} ${y})`}>
      <circle r="11" />
      <IconPath name={pairing.icon} transform="translate(-8 -8) scale(0.03125)" />
      {blockedAt && (
        <path class="tarot-bar" d="M7 -10A12.2 12.2 0 0 1 7 10" transform={`rotate(${facing})`} />
      )}
    </g>
  );
}

/** The passages between the cards. The chosen room's are highlighted. */
export function Corridors({ ways, chosen }: { ways: readonly Connection[]; chosen: Room }): VNode {
  return (
    <svg class="tarot-drawing tarot-corridors" aria-hidden="true">
      {ways.map((way) => {
        const { from, to, pairing } = way;
        const line = `M${from.x} ${from.y}L${to.x} ${to.y}`;
        const lit = from.id === chosen.id || to.id === chosen.id;
        return (
          <g
            key={from.id + to.id}
            class={classes(
              'tarot-way',
              pairing.width,
              lit && 'lit',
              way.passage?.opened && 'opened',
              way.passage?.hidden && 'secret',
            )}
          >
            <path class="tarot-walls" d={line} />
            <path class="tarot-floor" d={line} />
            <DoorMark way={way} {...doorPoint(way, ways)} />
          </g>
        );
      })}
    </svg>
  );
}
