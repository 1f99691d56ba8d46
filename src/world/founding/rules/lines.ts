import type { Chance, Point } from '../../../engine';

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
