import type { IconName, Records } from '../../../engine';
import { distanceBetween, type Point } from '../../../engine';
import { frontOf, hasSecretName } from '../../fronts/rules/signs';
import { Place, Way, World } from '../../places/records';
import { encloses } from '../../places/rules/geometry';
import { Attack, Steading } from '../../steadings/records';
import { type PlacedPicture, pictureUnder, placed } from './picture';

export const MAP_ICONS = {
  region: 'gi:mountains',
  area: 'gi:hills',
  steading: 'gi:village',
  village: 'gi:village',
  town: 'gi:medieval-village-01',
  keep: 'gi:watchtower',
  city: 'gi:castle',
  'ghost town': 'gi:tombstone',
  site: 'gi:rune-stone',
  dungeon: 'gi:dungeon-gate',
  sign: 'gi:hazard-sign',
  building: 'gi:hut',
  road: 'gi:cartwheel',
  river: 'gi:raft',
  path: 'gi:footprint',
  wall: 'gi:portculis',
} as const satisfies Record<string, IconName>;

export type MapPlace = Pick<Place, 'id' | 'type' | 'name' | 'x' | 'y' | 'outline' | 'terrain' | 'hidden'> & {
  icon: IconName;
  besieged?: boolean;
};

/** All that is needed to draw a map, as plain data. */
export interface MapView {
  title: string;
  places: MapPlace[];
  ways: Pick<Way, 'id' | 'type' | 'name' | 'points' | 'hidden'>[];
  party?: Point;
  hexes: boolean;
  picture?: PlacedPicture;
}

/** A steading's type, or else the place's own. */
export function displayTypeOf(records: Records, { id, type }: Place): keyof typeof MAP_ICONS {
  return (type === 'steading' && records.where(Steading, 'place', id)[0]?.type) || type;
}

export function isBesieged(records: Records, place: string): boolean {
  return records.all(Attack).some(({ on }) => records.find(Steading, on)?.place === place);
}

export function gmMapView(records: Records, map: string): MapView {
  const { party, hexes } = records.one(World);
  const current = records.find(Place, party);
  // In a village's inn, the party is also in the village.
  const partyPlace = [current, records.find(Place, current?.map)].find((place) => place?.map === map);
  const under = pictureUnder(records, map);
  return {
    title: records.find(Place, map)?.name || 'The world',
    places: records.where(Place, 'map', map).map((place) => ({
      ...place,
      name: place.name || (frontOf(records, place)?.name ?? ''),
      icon: place.icon ?? MAP_ICONS[displayTypeOf(records, place)],
      besieged: isBesieged(records, place.id),
    })),
    ways: records.where(Way, 'map', map),
    party: partyPlace && { x: partyPlace.x, y: partyPlace.y },
    hexes: hexes && !map,
    picture: under && placed(under),
  };
}

/** How near to a place a line must end to have been drawn to it. */
const REACH = 40;

/** Whether an end of it is at a hidden place, or at no place and in a hidden region or area. */
function leadsToHidden({ type, points }: MapView['ways'][number], places: readonly MapPlace[]): boolean {
  if (type === 'wall') return false;
  return [...points.slice(0, 1), ...points.slice(-1)].some((end) => {
    const [nearest] = places
      .filter((place) => !place.outline && distanceBetween(place, end) <= REACH)
      .sort((a, b) => distanceBetween(a, end) - distanceBetween(b, end));
    return nearest
      ? nearest.hidden
      : places.some(({ hidden, outline }) => hidden && outline && encloses(outline, end));
  });
}

/** Names each field that players may have, so that a new one is secret until it is listed here. */
export function playersMapView(records: Records, map: string): MapView {
  const owner = records.find(Place, map);
  if (owner?.hidden) return { title: 'Parts unknown', places: [], ways: [], hexes: false };
  const { title, places, ways, party, hexes, picture } = gmMapView(records, map);
  const nameOf = (place: Place): string => (hasSecretName(records, place) ? '' : place.name);
  return {
    title: owner && hasSecretName(records, owner) ? 'Sign' : title,
    party,
    hexes,
    ...(pictureUnder(records, map)?.shown && { picture }),
    places: places
      .filter(({ hidden }) => !hidden)
      .map(({ id, type, x, y, outline, terrain, icon }) => ({
        id,
        type,
        name: nameOf(records.get(Place, id)),
        x,
        y,
        outline,
        terrain,
        icon,
      })),
    ways: ways
      .filter((way) => !way.hidden && !leadsToHidden(way, places))
      .map(({ id, type, name, points }) => ({ id, type, name, points })),
  };
}

/** The campaign map is `main` in an address. */
export const mapFromParam = (id = 'main'): string => (id === 'main' ? '' : id);
export const mapRoute = (map: string): string => (map ? `/world?map=${map}` : '/world');
