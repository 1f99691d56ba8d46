import type { Room } from '../records';
import { takesWord } from './command-words';
import { exitsOf, type Plan } from './dungeon';
import { crosses, grazes } from './geometry';
import { numeralOf, type Way } from './passages';

/** What stops someone going this way. A bar or a heap is cleared from its own side; a portcullis from neither. */
function stop(way: Way): string | undefined {
  if (way.passage?.opened) return undefined;
  if (takesWord(way)) return 'locked';
  const word = way.pairing.obstacle?.word;
  if (word === 'lowered') return 'shut by a portcullis';
  return way.shutAt?.id === way.from.id ? undefined : word;
}

export function reachedFrom(
  plan: Plan,
  start: Room,
  passable: (way: Way) => boolean = () => true,
): Set<string> {
  const reached = new Map([[start.id, start]]);
  for (const room of reached.values())
    for (const { to } of exitsOf(plan, room).filter(passable)) reached.set(to.id, to);
  return new Set(reached.keys());
}

/** Passages that an edit has laid across another, or under a card. On paper they would read as junctions. */
export function tanglesOf({ rooms, ways }: Plan): { room: Room; text: string }[] {
  const named = ({ from, to }: Way): string => `${numeralOf(from)}–${numeralOf(to)}`;
  return ways.flatMap((way, index) => {
    const { from, to } = way;
    const over = ways.slice(index + 1).filter((other) => crosses([from, to], [other.from, other.to]));
    const under = rooms.filter(({ id, ...spot }) => id !== from.id && id !== to.id && grazes(from, to, spot));
    return [
      ...over.map((other) => `crosses ${named(other)}`),
      ...under.map((room) => `runs under ${numeralOf(room)}`),
    ].map((what) => ({ room: from, text: `Passage ${named(way)} ${what}` }));
  });
}

/** Rooms that cannot be walked to from the entrance. Of a shut wing, only the rooms at its doors are named. */
export function warningsOf(plan: Plan): { room: Room; text: string }[] {
  const entrance = plan.rooms.find(({ card }) => card === 1) ?? plan.rooms[0];
  if (!entrance) return [];
  const [joined, open] = [reachedFrom(plan, entrance), reachedFrom(plan, entrance, (way) => !stop(way))];
  const doors = plan.rooms.filter(({ id }) => open.has(id)).flatMap((room) => exitsOf(plan, room));
  return plan.rooms
    .filter(({ id }) => !open.has(id))
    .flatMap((room) => {
      if (!joined.has(room.id)) return [{ room, text: `${numeralOf(room)} is cut off` }];
      const stops = new Set(doors.filter(({ to }) => to.id === room.id).map(stop));
      return stops.size > 0
        ? [{ room, text: `The way into ${numeralOf(room)} is ${[...stops].join(' or ')}` }]
        : [];
    });
}
