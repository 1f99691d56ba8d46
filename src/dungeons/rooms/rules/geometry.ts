import { distanceBetween, type Point } from '../../../engine';
import { CARD } from './footprint';

export type Segment = [Point, Point];
type Line = { from: Point; to: Point };

/** Half the widest corridor. */
const CLEARANCE = 8;

const crossProduct = (a: Point, b: Point, c: Point): number =>
  (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
export const crosses = ([a, b]: Segment, [c, d]: Segment): boolean =>
  crossProduct(a, b, c) * crossProduct(a, b, d) < 0 && crossProduct(c, d, a) * crossProduct(c, d, b) < 0;

/** A segment misses a box if they lie apart along x, along y, or across the segment. */
export function touchesCard(a: Point, b: Point, card: Point): boolean {
  const reachX = CARD.width / 2 + CLEARANCE;
  const reachY = CARD.height / 2 + CLEARANCE;
  const halfX = (b.x - a.x) / 2;
  const halfY = (b.y - a.y) / 2;
  const offX = a.x + halfX - card.x;
  const offY = a.y + halfY - card.y;
  return (
    Math.abs(offX) <= reachX + Math.abs(halfX) &&
    Math.abs(offY) <= reachY + Math.abs(halfY) &&
    Math.abs(halfX * offY - halfY * offX) <= reachX * Math.abs(halfY) + reachY * Math.abs(halfX)
  );
}

/** Whether a passage from `a` to `b` would meet no other card and no other passage. */
export function isClear(
  { rooms, ways }: { rooms: readonly Point[]; ways: readonly Line[] },
  a: Point,
  b: Point,
): boolean {
  return (
    !rooms.some(
      (room) => distanceBetween(room, a) > 0 && distanceBetween(room, b) > 0 && touchesCard(a, b, room),
    ) && !ways.some(({ from, to }) => crosses([a, b], [from, to]))
  );
}

export function pointAlong(from: Point, to: Point, part: number): Point {
  return { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
}

/** Where a passage's door is marked: halfway, unless that is on a crossing, where it would hide another. */
export function doorPoint({ from, to }: Line, all: readonly Line[]): Point {
  const middle = pointAlong(from, to, 0.5);
  const hides = all.some(
    (other) =>
      crosses([from, to], [other.from, other.to]) &&
      distanceBetween(middle, pointAlong(other.from, other.to, 0.5)) < 22,
  );
  return hides ? pointAlong(from, to, 0.36) : middle;
}
