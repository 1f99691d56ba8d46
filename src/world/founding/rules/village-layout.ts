import type { Draft, IconName, Outcome, Records } from '../../../engine';
import { type Chance, type Point, pickOne, refuse, shuffled } from '../../../engine';
import { Place, Way, type WayType } from '../../places/records';
import { MAP_CENTRE, pointFrom } from '../../places/rules/geometry';
import { addPlace, addWay, placeTitle } from '../../places/rules/places';
import { steadingAt } from '../../steadings/rules/steadings';
import { closeGuide } from './guide';
import { windingLine } from './lines';
import { addBuilding, addMissingBuildings } from './village-checklist';

// Rushlight's own list, in place of the landmarks that the players would add.
const LANDMARKS: [string, IconName][] = [
  ['Mill', 'gi:windmill'],
  ['Smithy', 'gi:anvil'],
  ['Alehouse', 'gi:beer-stein'],
  ['Graves', 'gi:tombstone'],
  ['Old oak', 'gi:oak-leaf'],
  ['Hives', 'gi:beehive'],
  ['Pigsty', 'gi:pig'],
  ['Bakery', 'gi:bread'],
  ['Lookout', 'gi:watchtower'],
  ['Fold', 'gi:sheep'],
  ['Cairn', 'gi:stone-pile'],
  ['Tannery', 'gi:animal-hide'],
  ['Stocks', 'gi:manacles'],
];

export const isMapEmpty = (records: Records, map: string): boolean =>
  records.where(Place, 'map', map).length + records.where(Way, 'map', map).length === 0;

/** Carries out all the book's steps on an empty map. */
export function layOutVillage(draft: Draft, map: string, chance: Chance): Outcome {
  if (!isMapEmpty(draft, map)) refuse('The village’s map is already begun.');
  const addWindingWay = (type: WayType, stops: Point[], name = ''): unknown =>
    addWay(draft, { map, type, name, points: windingLine(stops, chance, type === 'river' ? 0.2 : 0.08) });
  const turn = chance.fraction();
  const edge = (by: number): Point => {
    const { x, y } = pointFrom({ x: 0, y: 0 }, turn + by, 1);
    return pointFrom(MAP_CENTRE, turn + by, 500 / Math.max(Math.abs(x), Math.abs(y)));
  };
  const water = pickOne(chance, ['Brook', 'River', 'Well', 'Spring']);
  const flows = water === 'Brook' || water === 'River';
  const through = Boolean(steadingAt(draft, map)?.prosperity);
  if (flows) addWindingWay('river', [edge(0.27), MAP_CENTRE, edge(0.75)], `The ${water}`);
  addWindingWay('road', [edge(0), MAP_CENTRE]);
  if (through) addWindingWay('road', [MAP_CENTRE, edge(0.45 + chance.fraction() / 10)]);
  const name = flows ? (through && water === 'River' ? 'Bridge' : 'Ford') : water;
  addPlace(draft, {
    map,
    type: 'building',
    name,
    icon: flows ? (name === 'Ford' ? 'gi:footprint' : 'gi:stone-bridge') : 'gi:well',
    ...MAP_CENTRE,
  });
  for (const side of flows ? [0, 0.5] : [0, 0.25])
    addWindingWay('path', [
      MAP_CENTRE,
      pointFrom(MAP_CENTRE, turn + side + 0.13, 200),
      pointFrom(MAP_CENTRE, turn + side + 0.1, 370),
    ]);
  addMissingBuildings(draft, { map }, chance);
  for (const [landmark, icon] of shuffled(chance, LANDMARKS).slice(0, 8))
    addBuilding(draft, map, landmark, icon, 470, chance);
  closeGuide(draft, map);
  return { text: `Mapped ${placeTitle(draft.get(Place, map))}` };
}
