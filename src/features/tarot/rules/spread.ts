import { type Chance, shuffled } from '../../../engine/chance';
import { range } from '../../../engine/numbers';

export interface Spot {
  x: number;
  y: number;
}

/** In map units. */
export const CARD = { width: 56, height: 72 } as const;

// Tight enough that 21 cards stay a finger wide on a phone, with room for a door between any two.
const PITCH = { x: 92, y: 103 };
const STRAY = { x: 5, y: 3 };
const COURSES: readonly [columns: number, rows: number][] = [
  [2, 2],
  [2, 3],
  [3, 3],
  [4, 3],
  [4, 4],
  [4, 5],
  [5, 5],
];

/** Laid like bricks: every second row is one shorter, and set in by half. */
function bricks(columns: number, rows: number): Spot[] {
  return range(0, rows - 1).flatMap((row) =>
    range(0, columns - 1 - (row % 2)).map((column) => ({
      x: (column + (row % 2) / 2) * PITCH.x,
      y: row * PITCH.y,
    })),
  );
}

/** Where the cards fall, from the top left: a little askew, with chance gaps, and never touching. */
export function scatter(cards: number, chance: Chance): Spot[] {
  const spots = COURSES.map((course) => bricks(...course)).find(({ length }) => length >= cards);
  if (!spots) throw new Error(`No spread holds ${cards} cards`);
  const taken = shuffled(chance, spots).slice(0, cards);
  const stray = (most: number): number => Math.round((chance.fraction() * 2 - 1) * most);
  return spots
    .filter((spot) => taken.includes(spot))
    .map(({ x, y }) => ({ x: x + stray(STRAY.x), y: y + stray(STRAY.y) }));
}
