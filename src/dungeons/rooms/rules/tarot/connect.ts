import Delaunator from 'delaunator';
import type { Chance, Point } from '../../../../engine';
import { distanceBetween } from '../../../../engine';
import { touchesCard } from '../geometry';

/** How often two close rooms that are already linked get a passage of their own, making a loop. */
const LOOP_ODDS = 0.4;
const LOOP_REACH = 160;
/** No loop is added to a room with this many exits. */
const MAX_EXITS_FOR_LOOP = 4;

/** The sides of a Delaunay triangulation: they never cross, and they hold the shortest way to link all. */
function neighbours<T extends Point>(spots: readonly T[]): [T, T][] {
  const { triangles, halfedges, hull } = new Delaunator(spots.flatMap(({ x, y }) => [x, y]));
  const pair = (a?: number, b?: number): [T, T] => [spots[a as number] as T, spots[b as number] as T];
  // Cards in one line make no triangle; the hull then lists them in order.
  if (triangles.length === 0) return [...hull.slice(1)].map((spot, index) => pair(hull[index], spot));
  return [...halfedges].flatMap((twin, side) =>
    side > twin ? [pair(triangles[side], triangles[side % 3 === 2 ? side - 2 : side + 1])] : [],
  );
}

/** Which rooms to join: enough that none is cut off, and a few more for loops. */
export function connect<T extends Point>(rooms: readonly T[], chance: Chance): [T, T][] {
  const candidates = neighbours(rooms)
    .filter(([a, b]) => !rooms.some((room) => room !== a && room !== b && touchesCard(a, b, room)))
    .map(([a, b]) => ({ a, b, length: distanceBetween(a, b) }))
    // Without the noise, rows would always be joined before columns.
    .map((pair) => ({ ...pair, cost: pair.length * (1 + chance.fraction() / 2) }))
    .sort((one, other) => one.cost - other.cost);

  const joined: [T, T][] = [];
  const spare: [T, T][] = [];
  const group = new Map(rooms.map((room) => [room, [room]]));
  for (const { a, b, length } of candidates) {
    const [kept, merged] = [group.get(a) as T[], group.get(b) as T[]];
    if (kept !== merged) {
      joined.push([a, b]);
      kept.push(...merged);
      for (const room of merged) group.set(room, kept);
    } else if (length <= LOOP_REACH) spare.push([a, b]);
  }
  const hasFewExits = (room: T): boolean =>
    joined.filter((pair) => pair.includes(room)).length < MAX_EXITS_FOR_LOOP;
  for (const pair of spare) if (chance.fraction() < LOOP_ODDS && pair.every(hasFewExits)) joined.push(pair);
  return joined;
}
