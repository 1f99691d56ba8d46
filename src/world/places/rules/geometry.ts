import { clamp, distanceBetween, type Point, range, sum } from '../../../engine';
import { MAP_SIZE } from '../records';

export const MAP_CENTRE: Point = { x: MAP_SIZE / 2, y: MAP_SIZE / 2 };

/** The point at a distance and direction from another. A `turn` of 1 is a full circle. */
export function pointFrom({ x, y }: Point, turn: number, radius: number): Point {
  return { x: x + radius * Math.cos(turn * 2 * Math.PI), y: y + radius * Math.sin(turn * 2 * Math.PI) };
}

export function clampToMap({ x, y }: Point): Point {
  return { x: clamp(Math.round(x), 0, MAP_SIZE), y: clamp(Math.round(y), 0, MAP_SIZE) };
}

export function centreOf(points: readonly Point[]): Point {
  const mean = (axis: 'x' | 'y'): number => sum(points.map((point) => point[axis])) / points.length;
  return { x: mean('x'), y: mean('y') };
}

function edgesOf(outline: readonly Point[]): [Point, Point][] {
  return outline.map((point, index) => [point, outline.at(index - 1) as Point]);
}

export function encloses(outline: readonly Point[], { x, y }: Point): boolean {
  const crossed = edgesOf(outline).filter(
    ([a, b]) => a.y > y !== b.y > y && x < a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y),
  );
  return crossed.length % 2 === 1;
}

export function areaOf(outline: readonly Point[]): number {
  return Math.abs(sum(edgesOf(outline).map(([a, b]) => a.x * b.y - b.x * a.y))) / 2;
}

/** How far a point is from the nearest part of a line. */
export function distanceToLine(line: readonly Point[], point: Point): number {
  return Math.min(
    ...line.map((a, index) => {
      const b = line[index + 1] ?? a;
      const [x, y] = [b.x - a.x, b.y - a.y];
      const along = clamp(((point.x - a.x) * x + (point.y - a.y) * y) / (x * x + y * y || 1), 0, 1);
      return distanceBetween(point, { x: a.x + x * along, y: a.y + y * along });
    }),
  );
}

/** An uneven ring, always the same for the same centre. */
export function blobAround({ x, y }: Point, radius: number): Point[] {
  return range(0, 11).map((step) => {
    const length = radius * (1 + 0.16 * Math.sin(x + y * 3 + step * step));
    return clampToMap(pointFrom({ x, y }, step / 12, length));
  });
}

/** Moves points together, no further than keeps them all on the map. */
export function translated(points: readonly Point[], by: Point): Point[] {
  const limited = (axis: 'x' | 'y'): number => {
    const all = points.map((point) => point[axis]);
    return clamp(by[axis], -Math.min(...all), MAP_SIZE - Math.max(...all));
  };
  const [x, y] = [limited('x'), limited('y')];
  return points.map((point) => clampToMap({ x: point.x + x, y: point.y + y }));
}
