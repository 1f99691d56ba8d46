import type { Point } from '../../../engine';
import { distanceBetween } from '../../../engine';
import { areaOf, distanceToLine, encloses } from '../../places/rules/geometry';
import { isLand } from '../../places/rules/places';
import type { MapView } from './map-view';

/** In pixels. */
const TAP_RADIUS = 24;

/** The id of what a tap selects: the nearest place, or else a way, or else the smallest region or area around it. */
export function hitTest({ places, ways }: MapView, point: Point, unit: number): string | undefined {
  const least = <T extends { id: string }>(
    all: T[],
    measure: (one: T) => number,
    limit: number,
  ): string | undefined =>
    all.filter((one) => measure(one) < limit).sort((a, b) => measure(a) - measure(b))[0]?.id;
  return (
    least(
      places.filter((place) => !isLand(place)),
      (place) => distanceBetween(place, point),
      TAP_RADIUS * unit,
    ) ??
    least(ways, (way) => distanceToLine(way.points, point), TAP_RADIUS * unit * 0.7) ??
    least(
      places.filter(({ outline = [] }) => encloses(outline, point)),
      ({ outline = [] }) => areaOf(outline),
      Infinity,
    )
  );
}
