import type { Outcome } from '../../../engine/action';
import { type Chance, pickOne, shuffled } from '../../../engine/chance';
import type { Draft } from '../../../engine/draft';
import type { IconName } from '../../../engine/icon-name';
import { refuse } from '../../../engine/refusal';
import { closeGuide } from '../../founding/rules/guide';
import { MIDDLE, toward, winding } from '../../founding/rules/lines';
import { Place, type Point, Way, type WayType } from '../../map/records';
import { addPlace, addWay, titleOf } from '../../map/rules/places';
import { steadingAt } from '../../steadings/rules/steadings';
import { meetNeeds, raise } from './needs';

// Rushlight's own, in place of what the players would add.
const THINGS: [string, IconName][] = [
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

export const isBlank = (records: Pick<Draft, 'where'>, map: string): boolean =>
  records.where(Place, 'map', map).length + records.where(Way, 'map', map).length === 0;

/** The book's whole procedure, on an empty map. */
export function layOutVillage(draft: Draft, map: string, chance: Chance): Outcome {
  if (!isBlank(draft, map)) refuse('The village’s map is already begun.');
  const way = (type: WayType, stops: Point[], name = ''): unknown =>
    addWay(draft, { map, type, name, points: winding(stops, chance, type === 'river' ? 0.2 : 0.08) });
  const turn = chance.fraction();
  const edge = (by: number): Point => {
    const { x, y } = toward({ x: 0, y: 0 }, turn + by, 1);
    return toward(MIDDLE, turn + by, 500 / Math.max(Math.abs(x), Math.abs(y)));
  };
  const water = pickOne(chance, ['Brook', 'River', 'Well', 'Spring']);
  const flows = water === 'Brook' || water === 'River';
  const through = Boolean(steadingAt(draft, map)?.prosperity);
  if (flows) way('river', [edge(0.27), MIDDLE, edge(0.75)], `The ${water}`);
  way('road', [edge(0), MIDDLE]);
  if (through) way('road', [MIDDLE, edge(0.45 + chance.fraction() / 10)]);
  const name = flows ? (through && water === 'River' ? 'Bridge' : 'Ford') : water;
  addPlace(draft, {
    map,
    type: 'building',
    name,
    icon: flows ? (name === 'Ford' ? 'gi:footprint' : 'gi:stone-bridge') : 'gi:well',
    ...MIDDLE,
  });
  for (const side of flows ? [0, 0.5] : [0, 0.25])
    way('path', [MIDDLE, toward(MIDDLE, turn + side + 0.13, 200), toward(MIDDLE, turn + side + 0.1, 370)]);
  meetNeeds(draft, { map }, chance);
  for (const [thing, icon] of shuffled(chance, THINGS).slice(0, 8))
    raise(draft, map, thing, icon, 470, chance);
  closeGuide(draft, map);
  return { text: `Mapped ${titleOf(draft.get(Place, map))}` };
}
