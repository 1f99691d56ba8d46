import {
  capitalised,
  type Draft,
  distanceBetween,
  type Fields,
  type Outcome,
  type Point,
  type Records,
  refuse,
} from '../../../engine';
import { Place, type PlaceType, Way, World } from '../records';
import { areaOf, blobAround, centreOf, clampToMap, encloses, MAP_CENTRE, translated } from './geometry';

const RADIUS: Partial<Record<PlaceType, number>> = { region: 190, area: 85 };

/** Whether it is a region or an area, which have outlines. */
export const isLand = ({ type }: { type: string }): boolean => type in RADIUS;

export const placeTitle = ({ name, type }: { name: string; type: string }): string =>
  name || capitalised(type);

/** The smallest region or area around a place. An area lies only in a region, and a region in nothing. */
function containerOf(records: Records, place: Pick<Place, 'map' | 'type' | 'x' | 'y'>): Place | undefined {
  if (place.type === 'region') return undefined;
  return records
    .where(Place, 'map', place.map)
    .filter(({ type, outline }) => type !== place.type && outline && encloses(outline, place))
    .sort((a, b) => areaOf(a.outline ?? []) - areaOf(b.outline ?? []))[0];
}

/** The first clear spot on a spiral out from the middle of the map or of a place, or else the clearest. */
export function freeSpot(records: Records, map: string, around?: Place, clearance = 110): Point {
  const others = records.where(Place, 'map', map);
  const centre = around ?? MAP_CENTRE;
  let best = { spot: clampToMap(centre), clear: -1 };
  for (let step = 0; step < 300 && best.clear < clearance; step++) {
    const [radius, angle] = [25 * Math.sqrt(step), step * 2.4];
    const spot = clampToMap({
      x: centre.x + radius * Math.cos(angle),
      y: centre.y + radius * Math.sin(angle),
    });
    if (around?.outline && !encloses(around.outline, spot)) continue;
    const clear = Math.min(...others.map((other) => distanceBetween(other, spot)));
    if (clear > best.clear) best = { spot, clear };
  }
  return best.spot;
}

export type NewPlace = Partial<Fields<Place>> & { type: PlaceType };

/** With no position it finds one, inside `within` if that is given. A region or area with no outline gets one. */
export function addPlace(draft: Draft, input: NewPlace): Outcome & { place: Place } {
  const { type, map = '', name = '', x, y } = input;
  if (input.outline && input.outline.length < 3) refuse('An outline needs at least three points.');
  const drawn = input.outline?.map(clampToMap);
  const radius = RADIUS[type];
  const spot = clampToMap(
    x !== undefined && y !== undefined
      ? { x, y }
      : drawn
        ? centreOf(drawn)
        : freeSpot(draft, map, draft.find(Place, input.within), radius && radius * 1.7),
  );
  const outline = drawn ?? (radius ? blobAround(spot, radius) : undefined);
  const within = input.within ?? containerOf(draft, { map, type, ...spot })?.id;
  const place = draft.add(Place, { ...input, map, name, ...spot, outline, within });
  if (outline) updateContainers(draft, place);
  return { text: `${placeTitle(place)} is on the map`, place };
}

/** Finds the container again for whatever a region or area held, or now covers. */
export function updateContainers(draft: Draft, land: Place): void {
  for (const other of draft.where(Place, 'map', land.map)) {
    if (other.id === land.id || (other.within !== land.id && !encloses(land.outline ?? [], other))) continue;
    draft.update(Place, other.id, { within: containerOf(draft, other)?.id });
  }
}

export type NewWay = Partial<Fields<Way>> & Pick<Way, 'type' | 'points'>;

export function addWay(draft: Draft, input: NewWay): Outcome & { way: Way } {
  if (input.points.length < 2) refuse(`A ${input.type} needs at least two points.`);
  const { map = '', name = '' } = input;
  const way = draft.add(Way, { ...input, map, name, points: input.points.map(clampToMap) });
  return { text: `${placeTitle(way)} is on the map`, way };
}

/** An outline goes with its place, unless a new one is given. What lay inside it stays where it is. */
export function movePlace(
  draft: Draft,
  { id, to, outline }: { id: string; to: Point; outline?: Point[] },
): Outcome {
  const before = draft.get(Place, id);
  const spot = clampToMap(to);
  const place = draft.update(Place, id, {
    ...spot,
    outline:
      outline?.map(clampToMap) ??
      (before.outline && translated(before.outline, { x: spot.x - before.x, y: spot.y - before.y })),
    within: containerOf(draft, { ...before, ...spot })?.id,
  });
  if (place.outline) updateContainers(draft, place);
  return { text: `${outline ? 'Redrew' : 'Moved'} ${placeTitle(place)}` };
}

export function moveParty(draft: Draft, id: string): Outcome {
  draft.set(World, { party: id });
  return { text: `The party is at ${placeTitle(draft.get(Place, id))}` };
}

export function renamePlace(draft: Draft, { id, name }: { id: string; name: string }): Outcome {
  const { type } = draft.get(Place, id);
  draft.update(Place, id, { name, ...(type === 'sign' && { renamed: true }) });
  return { text: `Named ${name || `a ${type}`}` };
}
