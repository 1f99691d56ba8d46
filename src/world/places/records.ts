import * as v from 'valibot';
import { defineKind, defineSingleton, field, type Kind, type RecordOf } from '../../engine';

/** Every map is a square from 0 to this, with y running south. Places read well 60 or more apart. */
export const MAP_SIZE = 1000;
export const POINT_LIMIT = 400;

export const PLACE_TYPES = ['region', 'area', 'steading', 'site', 'dungeon', 'sign', 'building'] as const;
export type PlaceType = (typeof PLACE_TYPES)[number];
export const WAY_TYPES = ['road', 'river', 'path', 'wall'] as const;
export type WayType = (typeof WAY_TYPES)[number];
export const TERRAINS = ['plains', 'forest', 'hills', 'mountains', 'swamp', 'desert', 'water'] as const;
export type Terrain = (typeof TERRAINS)[number];

const coordinate = field.amount(0, MAP_SIZE);
const points = field.list(v.object({ x: coordinate, y: coordinate }), POINT_LIMIT);

export const Place = defineKind(
  'place',
  {
    /** Empty for the campaign map, or the id of the place whose own map this is on. */
    map: field.ref,
    type: v.picklist(PLACE_TYPES),
    name: field.name,
    x: coordinate,
    y: coordinate,
    /** The corners of a region or area, in the map's own coordinates. They are drawn as a curve. */
    outline: v.optional(points),
    /** One of `TERRAINS`, or any words, which are matched to one of them for drawing. */
    terrain: v.optional(field.name),
    icon: v.optional(field.icon),
    /** The region or area that it lies in. */
    within: v.optional(field.ref),
    hidden: v.optional(field.flag),
    /** Set on a sign once the GM has typed its name. Format 1 gave a front's sign the front's name. */
    renamed: v.optional(field.flag),
    /** The id of the dungeon, of either kind, that is found here. */
    dungeon: v.optional(field.ref),
  },
  {
    noun: ['place', 'places'],
    limit: 5000,
    owner: { map: ['place'] },
    links: { within: ['place'] },
    sameAs: ['map', 'type', 'name'],
    labels: { x: 'Position east', y: 'Position south', within: 'Region or area' },
  },
);
export type Place = RecordOf<typeof Place>;

/** A road, river, path or wall. */
export const Way = defineKind(
  'way',
  { map: field.ref, type: v.picklist(WAY_TYPES), name: field.name, points, hidden: v.optional(field.flag) },
  {
    noun: ['road, river or wall', 'roads, rivers and walls'],
    limit: 5000,
    owner: { map: ['place'] },
    labels: { points: 'Course' },
  },
);
export type Way = RecordOf<typeof Way>;

/** `party` is the place where the party is. */
export const World = defineSingleton(
  'world',
  { party: v.optional(field.ref), hexes: field.flag },
  { hexes: false },
  'world',
  { links: { party: ['place'] }, labels: { party: 'Party’s place', hexes: 'Hex grid' } },
);

export const kinds: Kind[] = [Place, Way, World];
