import { Depths, Dungeon, dungeonIn, dungeonMadeFrom, rollDungeon } from '../../../dungeons';
import type { Draft, Outcome, Records, TableRegistry, TableResult } from '../../../engine';
import {
  automaticChance,
  type Chance,
  NOTE_LIMIT,
  promptOf,
  Roller,
  refuse,
  tableIdOf,
} from '../../../engine';
import { SavedResult } from '../../../tools';
import { Place, type PlaceType, World } from '../../places/records';
import { placeName } from '../../places/rules/naming';
import { addPlace, freeSpot, isLand, placeTitle } from '../../places/rules/places';
import { rollSteading, steadingFromResult } from '../../steadings/rules/found';
import { placeAndParents, writeAlmanacPage } from './pages';

const isName = (result: TableResult): boolean => /-name$|\/names\//.test(tableIdOf(result));

/** The inhabited steading in a result, if any. A ruin uses the same table with other dice. */
function steadingIn(result: TableResult): TableResult | undefined {
  return tableIdOf(result) === 'wilds/steading' && !result.link.dice
    ? result
    : result.children.map(steadingIn).find(Boolean);
}

/** The type of place that a result would make, if any. */
export function placeTypeOf(result: TableResult): PlaceType | undefined {
  const table = tableIdOf(result);
  if (table === 'wilds/region-name') return 'region';
  if (/^wilds\/(steading-name|names\/.*\/steading)$/.test(table) || steadingIn(result)) return 'steading';
  if (dungeonIn(result)) return 'dungeon';
  return /^wilds\/(place-name$|creature$|discovery|danger)/.test(table) ? 'site' : undefined;
}

/** The region or area that the party is in. */
function partyRegion(records: Records): string | undefined {
  return placeAndParents(records, records.one(World).party).find((place) => isLand(place) && !place.map)?.id;
}

function refuseTwin(placed: Place | undefined): void {
  if (placed) refuse(`${placeTitle(placed)} is on the map already.`);
}

/** Adds a place for a dungeon of either kind, in the party's region. */
export function placeDungeon(draft: Draft, id: string): Outcome & { place: Place } {
  const { name } = draft.find(Dungeon, id) ?? draft.get(Depths, id);
  refuseTwin(draft.where(Place, 'dungeon', id)[0]);
  return addPlace(draft, { type: 'dungeon', name, dungeon: id, within: partyRegion(draft) });
}

/** The place that a result has become, from its own button or from its dungeon's menu. */
export function placeOfResult(records: Records, { mapped, line }: SavedResult): Place | undefined {
  const dungeon = dungeonMadeFrom(records, line);
  return records.find(Place, mapped) ?? (dungeon && records.where(Place, 'dungeon', dungeon.id)[0]);
}

function addPlaceFor(
  draft: Draft,
  result: TableResult,
  tables: TableRegistry,
  chance: Chance,
): Outcome & { place: Place } {
  const type = placeTypeOf(result) ?? refuse('That result is not a place.');
  const within = type === 'region' ? undefined : partyRegion(draft);
  if (type === 'steading') {
    const spot = freeSpot(draft, '', draft.find(Place, within));
    const rolled = steadingIn(result);
    const { text, place } = rolled
      ? steadingFromResult(draft, { ...spot, result: rolled })
      : rollSteading(draft, { ...spot, tables, name: placeName(result) }, chance);
    return { text, place: draft.get(Place, place) };
  }
  const rolled = dungeonIn(result);
  if (rolled) {
    const { id } = dungeonMadeFrom(draft, result) ?? rollDungeon(draft, { tables, rolled }, chance);
    return placeDungeon(draft, id);
  }
  const name = isName(result) ? result : new Roller(tables, automaticChance(chance)).roll('wilds/place-name');
  return addPlace(draft, { type, within, name: placeName(name) });
}

function typedLines(result: TableResult): TableResult[] {
  return result.total === undefined && result.children.length === 0
    ? [result]
    : result.children.flatMap(typedLines);
}

/** What a result says beyond the place's name and a steading's tags, with every line that the GM typed. */
function detailsOf(result: TableResult, place: Place): string {
  const prompt = isName(result) || steadingIn(result) === result ? '' : promptOf(result);
  const shown = `${place.name}\n${prompt}`.toLowerCase();
  const typed = typedLines(result)
    .filter(({ text }) => !shown.includes(text.toLowerCase()))
    .map(({ title, text }) => `${title}: ${text}`);
  return [prompt, ...typed].join('\n').trim().slice(0, NOTE_LIMIT);
}

/** A name result becomes the new place's name. Any other result becomes its details, and the name is rolled. */
export function putOnMap(
  draft: Draft,
  { id, tables }: { id: string; tables: TableRegistry },
  chance: Chance,
): Outcome & { place: Place } {
  const saved = draft.get(SavedResult, id);
  refuseTwin(placeOfResult(draft, saved));
  const added = addPlaceFor(draft, saved.line, tables, chance);
  const [details, notes] = [detailsOf(saved.line, added.place), saved.note];
  if (details || notes) writeAlmanacPage(draft, { place: added.place.id, details, notes });
  draft.update(SavedResult, id, { mapped: added.place.id });
  return added;
}
