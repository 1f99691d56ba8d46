import type { Point } from '../../../../engine';
import { distanceBetween, range } from '../../../../engine';
import type { Chamber, Chart } from '../../rules/chart';
import { pointAlong } from '../../rules/geometry';

/** The book's widths, in map units. */
export const WIDTHS = { none: 0, narrow: 5, double: 10, wagon: 16 } as const;

/** From 0 to 1, and always the same for the same place. */
function noiseAt(x: number, y: number): number {
  return Math.abs(Math.sin(x * 12.9898 + y * 78.233) * 43758.5453) % 1;
}

const ring = (sides: number, radius: (corner: number) => number): number[][] =>
  range(1, sides).map((corner) => {
    const angle = ((corner + 0.5) / sides) * 2 * Math.PI;
    return [Math.cos(angle) * radius(corner), Math.sin(angle) * radius(corner)];
  });

/** A whole outline from the x and y of each corner in one quarter of it. */
function mirrored(...corners: [number, number][]): number[][] {
  const half = [...corners, ...corners.map(([x, y]) => [-x, y] as const).reverse()];
  return [...half.map(([x, y]) => [x, y]), ...half.map(([x, y]) => [-x, -y])];
}

const SHAPES = [
  mirrored([23, 27]),
  ring(36, () => 26),
  mirrored([26, 15], [15, 15], [15, 28]),
  ring(22, (corner) => 22 + 6 * noiseAt(corner, 3)),
  ring(8, () => 28),
  mirrored([25, 21]),
  mirrored([22, 16], [15, 16], [13, 23], [8, 28], [3, 30]),
];

export function outlineOf({ x, y, card }: Chamber): Point[] {
  return (SHAPES[card % SHAPES.length] ?? []).map(([dx = 0, dy = 0]) => ({ x: x + dx, y: y + dy }));
}

export const pathOf = (spots: Point[]): string =>
  `M${spots.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}`;

const CELL = 5.5;

/** Shading for rock: groups of three strokes, each at its own angle, on a grid along the walls. */
export function hatching({ chambers, corridors }: Chart): string {
  const strokeGroups = new Map<string, string>();
  const strokeGroup = (column: number, row: number): string => {
    const angle = noiseAt(column, row) * Math.PI;
    const [u, v] = [Math.cos(angle), Math.sin(angle)];
    const stroke = (gap: number): Point[] =>
      [-2.9, 2.9].map((end) => ({ x: column * CELL + u * end - v * gap, y: row * CELL + v * end + u * gap }));
    return [-1.8, 0, 1.8].map((gap) => pathOf(stroke(gap))).join('');
  };
  const shadeAlong = (from: Point, to: Point, reach: number): void => {
    const steps = Math.min(200, Math.ceil(distanceBetween(from, to) / 4)) || 1;
    const around = [[0, 0], ...ring(8, () => reach)];
    for (const step of range(0, steps)) {
      const { x, y } = pointAlong(from, to, step / steps);
      for (const [dx = 0, dy = 0] of around) {
        const [column, row] = [Math.round((x + dx) / CELL), Math.round((y + dy) / CELL)];
        if (!strokeGroups.has(`${column} ${row}`))
          strokeGroups.set(`${column} ${row}`, strokeGroup(column, row));
      }
    }
  };
  for (const outline of chambers.map(outlineOf)) {
    for (const [index, corner] of outline.entries()) shadeAlong(outline.at(index - 1) ?? corner, corner, 6.5);
  }
  for (const { from, to, width, stub } of corridors) {
    if (width !== 'none') shadeAlong(from, pointAlong(from, to, stub ? 0.75 : 1), WIDTHS[width] / 2 + 3.5);
  }
  return [...strokeGroups.values()].join('');
}
