import type { Chance } from '../../../engine/chance';
import type { Point } from '../../places/records';

export const MAP_CENTRE: Point = { x: 500, y: 500 };

/** The point at a distance and direction from another. A `turn` of 1 is a full circle. */
export function pointFrom({ x, y }: Point, turn: number, radius: number): Point {
  return { x: x + radius * Math.cos(turn * 2 * Math.PI), y: y + radius * Math.sin(turn * 2 * Math.PI) };
}

/** A line through the stops, bent at random between them. */
export function windingLine(stops: Point[], chance: Chance, sway: number, depth = 2): Point[] {
  if (depth === 0) return stops;
  const finer = stops.flatMap((a, index) => {
    const b = stops[index + 1];
    const by = (chance.fraction() * 2 - 1) * sway;
    return b ? [a, { x: (a.x + b.x) / 2 + (a.y - b.y) * by, y: (a.y + b.y) / 2 + (b.x - a.x) * by }] : [a];
  });
  return windingLine(finer, chance, sway, depth - 1);
}
