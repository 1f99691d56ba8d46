import type { VNode } from 'preact';
import type { Point } from '../../../engine';
import { classes, IconPath } from '../../../ui';
import type { Room } from '../records';
import { crosses, doorPoint } from '../rules/geometry';
import type { Connection } from '../rules/passages';

const DOOR_RADIUS = 11;
/** The arc beside a shut door. Its angle is in radians, to each side. */
const BAR = { radius: 12.2, angle: 0.96 };

function circlePath({ x, y }: Point): string {
  const half = `a${DOOR_RADIUS} ${DOOR_RADIUS} 0 0 0`;
  return `M${x - DOOR_RADIUS} ${y}${half} ${2 * DOOR_RADIUS} 0${half} ${-2 * DOOR_RADIUS} 0z`;
}

function barPath({ x, y }: Point, towards: Point): string {
  const { radius, angle } = BAR;
  const facing = Math.atan2(towards.y - y, towards.x - x);
  const end = (turn: number): string => `${x + radius * Math.cos(turn)} ${y + radius * Math.sin(turn)}`;
  return `M${end(facing - angle)}A${radius} ${radius} 0 0 1 ${end(facing + angle)}`;
}

interface Group {
  look: string;
  lines: string;
  doors: string;
  /** A red edge on each door, towards the side that is shut. */
  bars: string;
  icons: VNode[];
}

/** The passages between the cards, with the chosen room's highlighted. Those that look alike share their paths. */
export function Corridors({ ways, chosen }: { ways: readonly Connection[]; chosen: Room }): VNode {
  const groups = new Map<string, Group>();
  for (const way of ways) {
    const { from, to, pairing, passage, blockedAt } = way;
    const lit = from.id === chosen.id || to.id === chosen.id;
    const look = classes(
      pairing.width,
      lit && 'lit',
      passage?.opened && 'opened',
      passage?.hidden && 'secret',
    );
    const crossed = ways.filter((other) => crosses([from, to], [other.from, other.to]));
    // Two that crossed within one path would seem to meet.
    const key = crossed.length > 0 ? from.id + to.id : look;
    const group = groups.get(key) ?? { look, lines: '', doors: '', bars: '', icons: [] };
    groups.set(key, group);
    const door = doorPoint(way, crossed);
    group.lines += `M${from.x} ${from.y}L${to.x} ${to.y}`;
    group.doors += circlePath(door);
    if (blockedAt) group.bars += barPath(door, blockedAt);
    group.icons.push(
      IconPath({ name: pairing.icon, transform: `translate(${door.x - 8} ${door.y - 8}) scale(0.03125)` }),
    );
  }
  return (
    <svg class="tarot-drawing tarot-corridors" aria-hidden="true">
      {[...groups].map(([key, { look, lines, doors, bars, icons }]) => (
        <g key={key} class={`tarot-way ${look}`}>
          <path class="tarot-walls" d={lines} />
          <path class="tarot-floor" d={lines} />
          <path class="tarot-doors" d={doors} />
          {icons}
          {bars && <path class="tarot-bar" d={bars} />}
        </g>
      ))}
    </svg>
  );
}
