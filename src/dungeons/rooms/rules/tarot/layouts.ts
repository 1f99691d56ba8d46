import {
  type Chance,
  distanceBetween,
  drawFrom,
  type MajorCard,
  type Point,
  range,
} from '../../../../engine';
import type { Room } from '../../records';
import { crosses, type Segment } from '../geometry';
import { connect } from './connect';
import { scatter } from './scatter';

export const SPREADS = [
  ['scatter', 'Scatter'],
  ['loop', 'Loop'],
  ['web', 'Web'],
  ['grid', 'Grid'],
] as const;
export type Spread = (typeof SPREADS)[number][0];

interface Layout {
  spots: Point[];
  joins: Segment[];
}

interface Fold {
  a: Point;
  b: Point;
  cell: Point;
  cost: number;
}

/** Loops, webs and grids are planned in cells of this size, which leaves room for a diagonal passage. */
const CELL = { x: 92, y: 103 };
/** A longer loop folds inward, so that its cards stay large. */
const LONGEST_RING = 9;

const touching = (a: Point, b: Point): boolean => distanceBetween(a, b) < 1.5;
const cells = (columns: number, rows: number): Point[] =>
  range(0, rows - 1).flatMap((y) => range(0, columns - 1).map((x) => ({ x, y })));
const AROUND = cells(3, 3).flatMap(({ x, y }) => (x === 1 && y === 1 ? [] : { x: x - 1, y: y - 1 }));
const ringJoins = (spots: Point[]): Segment[] =>
  spots.length < 3
    ? spots.slice(1).map((spot) => [spots[0] as Point, spot])
    : spots.map((spot, index) => [spot, spots[(index + 1) % spots.length] as Point]);

/** For each cell, those of the others that touch it, in the order given. */
function neighboursAmong(spots: Point[]): Map<Point, Point[]> {
  const key = (x: number, y: number): number => x * 100 + y;
  const places = new Map(spots.map(({ x, y }, place) => [key(x, y), place]));
  const around = ({ x, y }: Point): Point[] =>
    AROUND.map((step) => places.get(key(x + step.x, y + step.y)) ?? -1)
      .filter((place) => place >= 0)
      .sort((a, b) => a - b)
      .map((place) => spots[place] as Point);
  return new Map(spots.map((spot) => [spot, around(spot)]));
}

function touchingPairs(spots: Point[]): Segment[] {
  const done = new Set<Point>();
  return [...neighboursAmong(spots)].flatMap(([a, around]) => {
    done.add(a);
    return around.filter((b) => !done.has(b)).map((b): Segment => [a, b]);
  });
}

function grid(count: number): Layout {
  const side = Math.ceil(Math.sqrt(count));
  const spots = cells(side, side).slice(0, count);
  return { spots, joins: touchingPairs(spots).filter(([a, b]) => distanceBetween(a, b) === 1) };
}

function loop(count: number): Layout {
  if (count <= LONGEST_RING) {
    const radius = 0.6 / Math.sin(Math.PI / Math.max(count, 2));
    const spots = range(0, count - 1)
      .map((step) => (2 * Math.PI * step) / count)
      .map((angle) => ({ x: radius * Math.sin(angle), y: -radius * Math.cos(angle) }));
    return { spots, joins: ringJoins(spots) };
  }
  const side = Math.max(5, Math.ceil(Math.sqrt(count)));
  const half = Math.floor(count / 2) + 2;
  const [columns, rows] = [Math.min(side, Math.floor(half / 2)), Math.min(side, Math.ceil(half / 2))];
  const all = cells(columns, rows);
  const depth = ({ x, y }: Point): number => Math.min(x, y, columns - 1 - x, rows - 1 - y);
  const angle = ({ x, y }: Point): number => Math.atan2(y - (rows - 1) / 2, x - (columns - 1) / 2);
  const spots = all.filter((cell) => depth(cell) === 0).sort((a, b) => angle(a) - angle(b));
  const neighbours = neighboursAmong(all);
  /** The ways to bend a join through a cell beside it. */
  const foldsOf = ([a, b]: Segment): Fold[] =>
    (neighbours.get(a) ?? [])
      .filter((cell) => touching(cell, b) && !spots.includes(cell))
      .map((cell) => {
        const cost =
          depth(cell) + distanceBetween(a, cell) + distanceBetween(cell, b) - distanceBetween(a, b);
        return { a, b, cell, cost };
      });
  const joins = ringJoins(spots);
  let folds = joins.flatMap(foldsOf);
  const isClear = ({ a, b, cell }: Fold): boolean => {
    const legs: Segment[] = [
      [a, cell],
      [cell, b],
    ];
    return !legs.some((leg) => joins.some((join) => crosses(join, leg)));
  };
  const cheaper = (one: Fold, other: Fold): number =>
    one.cost - other.cost ||
    all.indexOf(one.cell) - all.indexOf(other.cell) ||
    spots.indexOf(one.a) - spots.indexOf(other.a);
  while (spots.length < count) {
    const fold = folds.sort(cheaper).find(isClear);
    if (!fold) throw new Error(`No loop holds ${count} cards`);
    const { a, b, cell } = fold;
    const at = spots.indexOf(a);
    spots.splice(at + 1, 0, cell);
    joins.splice(at, 1, [a, cell], [cell, b]);
    folds = folds.filter((other) => other.a !== a && other.cell !== cell);
    folds.push(...foldsOf([a, cell]), ...foldsOf([cell, b]));
  }
  return { spots, joins };
}

/** A hub, with spokes running out through rings. */
function web(count: number): Layout {
  const hub = { x: 4, y: 4 };
  const spots = cells(9, 9)
    .sort((a, b) => distanceBetween(a, hub) - distanceBetween(b, hub))
    .slice(0, count);
  const ring = ({ x, y }: Point): number => Math.max(Math.abs(x - hub.x), Math.abs(y - hub.y));
  const joins = spots.slice(1).map((spot): Segment => {
    const inward = (axis: keyof Point): number =>
      Math.round(spot[axis] + (hub[axis] - spot[axis]) / ring(spot));
    return [spots.find(({ x, y }) => x === inward('x') && y === inward('y')) as Point, spot];
  });
  for (const pair of touchingPairs(spots)) {
    if (ring(pair[0]) === ring(pair[1]) && !joins.some((join) => crosses(join, pair))) joins.push(pair);
  }
  return { spots, joins };
}

/** The positions of a spread's cards, in the order dealt, and which are joined. */
export function layOut(spread: Spread, count: number, chance: Chance): Layout {
  if (spread === 'scatter') {
    const spots = scatter(count, chance);
    return { spots, joins: connect(spots, chance) };
  }
  const layout = { grid, loop, web }[spread](count);
  for (const spot of layout.spots)
    Object.assign(spot, { x: Math.round(spot.x * CELL.x) || 0, y: Math.round(spot.y * CELL.y) || 0 });
  return layout;
}

/** Cards whose centres are nearer than this, up or down, lie in one row. */
const ROW_GAP = 30;

/** Where each card lies among the others, for someone who lays real ones: "row 2 of 3, card 1 from the left". */
export function positionTexts(spots: readonly Point[]): string[] {
  const heights = spots.map(({ y }) => y).sort((a, b) => a - b);
  const tops = heights.filter((y, index) => y - (heights[index - 1] ?? -Infinity) >= ROW_GAP);
  const rowOf = ({ y }: Point): number => tops.findLastIndex((top) => top <= y);
  const rows = tops.map((): Point[] => []);
  for (const spot of spots) rows[rowOf(spot)]?.push(spot);
  return spots.map((spot) => {
    const row = rows[rowOf(spot)] ?? [];
    const place = row.filter(({ x }) => x <= spot.x).length;
    return `row ${rowOf(spot) + 1} of ${tops.length}${row.length > 1 ? `, card ${place} from the left` : ''}`;
  });
}

export function drawRoom(pile: MajorCard[], chance: Chance, label: string): Pick<Room, 'card' | 'reversed'> {
  return {
    card: drawFrom(pile, chance, label).value,
    reversed: chance.die(2, label, ['Upright', 'Reversed']) === 2,
  };
}
