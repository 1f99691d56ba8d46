import { clamp, type Point } from '../../../engine';
import { MAP_SIZE } from '../../places/records';
import { isLand } from '../../places/rules/places';
import type { MapPlace, MapView } from './map-view';

/** In pixels, at any zoom. */
export const ICON_SIZE = 26;
const LABEL_LIMIT = 26;
const PRIORITY = ['steading', 'dungeon', 'sign', 'site', 'building'];

/** A box by its centre, in map units. */
type Rect = Point & { width: number; height: number };
export type Label = Rect & { text: string; type: string };

export interface LabelLayout {
  icons: MapPlace[];
  /** Places too crowded for an icon at this zoom. */
  dots: MapPlace[];
  labels: Label[];
}

/** Places icons and labels without overlap, in order of importance and the selected place first. `unit` is map units to a pixel. */
export function layOutLabels(view: MapView, unit: number, selectedId?: string): LabelLayout {
  const { icons, dots, labels }: LabelLayout = { icons: [], dots: [], labels: [] };
  const taken: Rect[] = [];
  const claim = (a: Rect): boolean =>
    !taken.some(
      (b) => Math.abs(a.x - b.x) * 2 < a.width + b.width && Math.abs(a.y - b.y) * 2 < a.height + b.height,
    ) && taken.push(a) > 0;
  const addLabel = ({ name, type }: { name: string; type: string }, spots: readonly Point[]): void => {
    if (!name) return;
    const text = name.length > LABEL_LIMIT ? `${name.slice(0, LABEL_LIMIT - 1)}…` : name;
    const [width, height] = [(text.length * (type === 'region' ? 9.5 : 6.6) + 4) * unit, 15 * unit];
    const near = (ICON_SIZE / 2 + 1) * unit;
    const [across, down] = [near + width / 2, near + height / 2];
    const offsets = PRIORITY.includes(type)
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
      for (const [right = 0, below = 0] of offsets) {
        const x = clamp(spot.x + right * across, width / 2, MAP_SIZE - width / 2);
        const y = clamp(spot.y + below * down, height / 2, MAP_SIZE - height / 2);
        if (claim({ x, y, width, height })) return void labels.push({ x, y, width, height, text, type });
      }
    }
  };
  const rank = ({ id, type }: MapPlace): number => (id === selectedId ? -1 : PRIORITY.indexOf(type));
  const points = view.places.filter((place) => !isLand(place)).sort((a, b) => rank(a) - rank(b));
  const side = (ICON_SIZE - 6) * unit;
  if (view.party)
    taken.push({ x: view.party.x, y: view.party.y - ICON_SIZE * unit, width: side, height: side });
  const addIcons = (places: MapPlace[]): void => {
    const clear = places.filter(({ x, y }) => claim({ x, y, width: side, height: side }));
    icons.push(...clear);
    dots.push(...places.filter((place) => !clear.includes(place)));
    for (const place of clear) addLabel(place, [place]);
  };
  const first = points.filter((place) => rank(place) < 1);
  addIcons(first);
  addIcons(points.slice(first.length));
  for (const land of view.places.filter(isLand)) addLabel(land, [land]);
  for (const way of view.ways) addLabel(way, way.points.slice(way.points.length >> 1).slice(0, 3));
  return { icons, dots, labels };
}
