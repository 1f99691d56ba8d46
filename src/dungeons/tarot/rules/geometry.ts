import { CARD, type Spot } from './spread';

export type Join = [Spot, Spot];

/** Half the widest corridor. */
const CLEARANCE = 8;

export const apart = (a: Spot, b: Spot): number => Math.hypot(a.x - b.x, a.y - b.y);
const turn = (a: Spot, b: Spot, c: Spot): number => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
export const crosses = ([a, b]: Join, [c, d]: Join): boolean =>
  turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;

/** A segment misses a box if they lie apart along x, along y, or across the segment. */
export function grazes(a: Spot, b: Spot, card: Spot): boolean {
  const [reachX, reachY] = [CARD.width / 2 + CLEARANCE, CARD.height / 2 + CLEARANCE];
  const [halfX, halfY] = [(b.x - a.x) / 2, (b.y - a.y) / 2];
  const [offX, offY] = [a.x + halfX - card.x, a.y + halfY - card.y];
  return (
    Math.abs(offX) <= reachX + Math.abs(halfX) &&
    Math.abs(offY) <= reachY + Math.abs(halfY) &&
    Math.abs(halfX * offY - halfY * offX) <= reachX * Math.abs(halfY) + reachY * Math.abs(halfX)
  );
}

/** Whether a passage from `a` to `b` would meet no other card and no other passage. */
export function isClear(
  { rooms, ways }: { rooms: readonly Spot[]; ways: readonly { from: Spot; to: Spot }[] },
  a: Spot,
  b: Spot,
): boolean {
  return (
    !rooms.some((room) => apart(room, a) > 0 && apart(room, b) > 0 && grazes(a, b, room)) &&
    !ways.some(({ from, to }) => crosses([a, b], [from, to]))
  );
}

export function along(from: Spot, to: Spot, part: number): Spot {
  return { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
}

/** Where a passage's door is marked: halfway, unless that is on a crossing, where it would hide another. */
export function doorSpot(
  { from, to }: { from: Spot; to: Spot },
  all: readonly { from: Spot; to: Spot }[],
): Spot {
  const middle = along(from, to, 0.5);
  const hides = all.some(
    (other) =>
      crosses([from, to], [other.from, other.to]) && apart(middle, along(other.from, other.to, 0.5)) < 22,
  );
  return hides ? along(from, to, 0.36) : middle;
}
