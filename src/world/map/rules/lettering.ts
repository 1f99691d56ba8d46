import { clamp } from '../../../engine/numbers';
import { MAP_SIZE, type Point } from '../records';
import type { Chart, Mark } from './chart';
import { apart, encloses, extentOf, offLine } from './geometry';
import { isLand } from './places';

/** In pixels, at any zoom. */
export const ICON = 26;
const FINGER = 24;
const LONGEST = 26;
const RANK = ['steading', 'dungeon', 'sign', 'site', 'building'];

/** A box by its centre, in map units. */
type Patch = Point & { width: number; height: number };
export type Label = Patch & { text: string; type: string };

export interface Lettering {
  icons: Mark[];
  /** Places too crowded for an icon at this zoom. */
  dots: Mark[];
  labels: Label[];
}

/** Gives out room in order of importance, the chosen place first. `unit` is map units to a pixel. */
export function letter(chart: Chart, unit: number, chosen?: string): Lettering {
  const { icons, dots, labels }: Lettering = { icons: [], dots: [], labels: [] };
  const taken: Patch[] = [];
  const claim = (a: Patch): boolean =>
    !taken.some(
      (b) => Math.abs(a.x - b.x) * 2 < a.width + b.width && Math.abs(a.y - b.y) * 2 < a.height + b.height,
    ) && taken.push(a) > 0;
  const label = ({ name, type }: { name: string; type: string }, spots: readonly Point[]): void => {
    if (!name) return;
    const text = name.length > LONGEST ? `${name.slice(0, LONGEST - 1)}…` : name;
    const [width, height] = [(text.length * (type === 'region' ? 9.5 : 6.6) + 4) * unit, 15 * unit];
    const near = (ICON / 2 + 1) * unit;
    const [across, down] = [near + width / 2, near + height / 2];
    const steps = RANK.includes(type)
      ? [
          [0, 1],
          [0, -1],
          [1, 0],
          [-1, 0],
        ]
      : [
          [0, 0],
          [0, -1],
          [0, 1],
          [0, -2],
          [0, 2],
        ];
    for (const spot of spots) {
      for (const [right = 0, below = 0] of steps) {
        const x = clamp(spot.x + right * across, width / 2, MAP_SIZE - width / 2);
        const y = clamp(spot.y + below * down, height / 2, MAP_SIZE - height / 2);
        if (claim({ x, y, width, height })) return void labels.push({ x, y, width, height, text, type });
      }
    }
  };
  const rank = ({ id, type }: Mark): number => (id === chosen ? -1 : RANK.indexOf(type));
  const points = chart.places.filter((place) => !isLand(place)).sort((a, b) => rank(a) - rank(b));
  const side = (ICON - 6) * unit;
  if (chart.party)
    taken.push({ x: chart.party.x, y: chart.party.y - ICON * unit, width: side, height: side });
  const show = (places: Mark[]): void => {
    const clear = places.filter(({ x, y }) => claim({ x, y, width: side, height: side }));
    icons.push(...clear);
    dots.push(...places.filter((place) => !clear.includes(place)));
    for (const place of clear) label(place, [place]);
  };
  const first = points.filter((place) => rank(place) < 1);
  show(first);
  show(points.slice(first.length));
  for (const land of chart.places.filter(isLand)) label(land, [land]);
  for (const way of chart.ways) label(way, way.points.slice(way.points.length >> 1).slice(0, 3));
  return { icons, dots, labels };
}

/** What a finger means: the nearest place, or else a way, or else the smallest land around it. */
export function touched({ places, ways }: Chart, point: Point, unit: number): string | undefined {
  const least = <T extends { id: string }>(
    all: T[],
    measure: (one: T) => number,
    limit: number,
  ): string | undefined =>
    all.filter((one) => measure(one) < limit).sort((a, b) => measure(a) - measure(b))[0]?.id;
  return (
    least(
      places.filter((place) => !isLand(place)),
      (place) => apart(place, point),
      FINGER * unit,
    ) ??
    least(ways, (way) => offLine(way.points, point), FINGER * unit * 0.7) ??
    least(
      places.filter(({ outline = [] }) => encloses(outline, point)),
      ({ outline = [] }) => extentOf(outline),
      Infinity,
    )
  );
}
