import { type Chance, type Point, range, shuffled } from '../../../../engine';

/** The closest that two cards' centres come, which leaves room for a door between them. */
const MIN_SPACING = { x: 82, y: 97 };
const MAX_JITTER = 12;

interface BrickGrid {
  columns: number;
  rows: number;
  pitch: Point;
}

// Each about fills a phone's map. The five by five is tight, so that 21 cards stay a finger wide.
const BRICK_GRIDS: readonly BrickGrid[] = [
  { columns: 2, rows: 2, pitch: { x: 130, y: 120 } },
  { columns: 2, rows: 3, pitch: { x: 160, y: 108 } },
  { columns: 3, rows: 3, pitch: { x: 120, y: 124 } },
  { columns: 3, rows: 4, pitch: { x: 132, y: 105 } },
  { columns: 4, rows: 4, pitch: { x: 100, y: 116 } },
  { columns: 4, rows: 5, pitch: { x: 116, y: 103 } },
  { columns: 5, rows: 5, pitch: { x: 92, y: 103 } },
  ...[6, 7, 8, 9].map((side) => ({ columns: side, rows: side, pitch: { x: 100, y: 112 } })),
];

/** Laid like bricks: every second row is one shorter, and set in by half. */
function bricks({ columns, rows, pitch }: BrickGrid): Point[] {
  return range(0, rows - 1).flatMap((row) =>
    range(0, columns - 1 - (row % 2)).map((column) => ({
      x: (column + (row % 2) / 2) * pitch.x,
      y: row * pitch.y,
    })),
  );
}

/** Card positions from the top left, with random offsets and gaps. No two cards touch. */
export function scatter(cards: number, chance: Chance): Point[] {
  const grid = BRICK_GRIDS.find((each) => bricks(each).length >= cards);
  if (!grid) throw new Error(`No spread holds ${cards} cards`);
  const spots = bricks(grid);
  const taken = shuffled(chance, spots).slice(0, cards);
  const jittered = (spot: Point, axis: keyof Point): number => {
    const most = Math.min(MAX_JITTER, (grid.pitch[axis] - MIN_SPACING[axis]) / 2);
    return spot[axis] + Math.round((chance.fraction() * 2 - 1) * most);
  };
  return spots
    .filter((spot) => taken.includes(spot))
    .map((spot) => ({ x: jittered(spot, 'x'), y: jittered(spot, 'y') }));
}
