import { type Chance, pickOne } from '../../../engine';
import type { Area } from '../records';

type Square = Pick<Area, 'x' | 'y'>;

function freeBeside({ x, y }: Square, areas: readonly Area[]): Square[] {
  const sides = [
    { x: x - 1, y },
    { x: x + 1, y },
    { x, y: y - 1 },
    { x, y: y + 1 },
  ];
  // Nothing lies above the entrance.
  return sides.filter((side) => side.y >= 0 && !areas.some((area) => area.x === side.x && area.y === side.y));
}

/** A free square beside the party, or beside the nearest area that has one, so that no passages cross. */
export function nextSquare(
  areas: readonly Area[],
  at: Area | undefined,
  chance: Chance,
): Square & Pick<Area, 'from'> {
  const start = at ?? areas[0];
  if (!start) return { x: 0, y: 0 };
  const distance = ({ x, y }: Square): number => Math.abs(x - start.x) + Math.abs(y - start.y);
  const from =
    [...areas].sort((a, b) => distance(a) - distance(b)).find((area) => freeBeside(area, areas).length > 0) ??
    start;
  const free = freeBeside(from, areas);
  const roomy = free.filter((square) => freeBeside(square, areas).length > 1);
  return { ...pickOne(chance, roomy.length > 0 ? roomy : free), from: from.id };
}
