import type { Room } from '../records';
import { needsCommandWord } from './command-words';
import { type DungeonPlan, exitsOf } from './dungeon';
import { crosses, touchesCard } from './geometry';
import { type Connection, numeralOf, orderOf } from './passages';

/** What stops someone going this way. A bar or a heap is cleared from its own side; a portcullis from neither. */
function obstacleOn(way: Connection): string | undefined {
  if (way.passage?.opened) return undefined;
  if (needsCommandWord(way) || way.passage?.style === 'locked') return 'locked';
  const word = way.pairing.obstacle?.word;
  if (word === 'lowered') return 'shut by a portcullis';
  return way.blockedAt?.id === way.from.id ? undefined : word;
}

export function reachedFrom(
  plan: DungeonPlan,
  start: Room,
  passable: (way: Connection) => boolean = () => true,
): Set<string> {
  const reached = new Map([[start.id, start]]);
  for (const room of reached.values())
    for (const { to } of exitsOf(plan, room).filter(passable)) reached.set(to.id, to);
  return new Set(reached.keys());
}

export interface Warning {
  room: Room;
  text: string;
  /** The cards put a shut door there for the party to get past, so it is no fault in the map. */
  obstacle?: true;
}

/** Passages that an edit has laid across another, or under a card. On the map they would look like junctions. */
export function overlapWarnings({ rooms, ways }: DungeonPlan): Warning[] {
  const named = ({ from, to }: Connection): string => `${numeralOf(from)}–${numeralOf(to)}`;
  return ways.flatMap((way, index) => {
    const { from, to } = way;
    const over = ways.slice(index + 1).filter((other) => crosses([from, to], [other.from, other.to]));
    const under = rooms.filter(
      ({ id, ...spot }) => id !== from.id && id !== to.id && touchesCard(from, to, spot),
    );
    return [
      ...over.map((other) => `crosses ${named(other)}`),
      ...under.map((room) => `runs under ${numeralOf(room)}`),
    ].map((what) => ({ room: from, text: `Passage ${named(way)} ${what}` }));
  });
}

/** Rooms that cannot be walked to from the entrance. Of a group behind shut doors, only the rooms at those doors are listed. */
export function warningsOf(plan: DungeonPlan): Warning[] {
  const entrance = plan.rooms.find((room) => orderOf(room) === 1) ?? plan.rooms[0];
  if (!entrance) return [];
  const joined = reachedFrom(plan, entrance);
  const open = reachedFrom(plan, entrance, (way) => !obstacleOn(way));
  const doors = plan.rooms.filter(({ id }) => open.has(id)).flatMap((room) => exitsOf(plan, room));
  return plan.rooms
    .filter(({ id }) => !open.has(id))
    .flatMap((room): Warning[] => {
      if (!joined.has(room.id)) return [{ room, text: `${numeralOf(room)} is cut off` }];
      const stops = new Set(doors.filter(({ to }) => to.id === room.id).map(obstacleOn));
      return stops.size > 0
        ? [{ room, text: `The way into ${numeralOf(room)} is ${[...stops].join(' or ')}`, obstacle: true }]
        : [];
    });
}
