import type { Chance } from '../../../engine/chance';
import type { Point } from '../../map/records';

export const MIDDLE: Point = { x: 500, y: 500 };

/** `turn` is in whole circles. */
export function toward({ x, y }: Point, turn: number, reach: number): Point {
  return { x: x + reach * Math.cos(turn * 2 * Math.PI), y: y + reach * Math.sin(turn * 2 * Math.PI) };
}

/** A line through the stops that strays between them. */
export function winding(stops: Point[], chance: Chance, sway: number, depth = 2): Point[] {
  if (depth === 0) return stops;
  const finer = stops.flatMap((a, index) => {
    const b = stops[index + 1];
    const by = (chance.fraction() * 2 - 1) * sway;
    return b ? [a, { x: (a.x + b.x) / 2 + (a.y - b.y) * by, y: (a.y + b.y) / 2 + (b.x - a.x) * by }] : [a];
  });
  return winding(finer, chance, sway, depth - 1);
}
