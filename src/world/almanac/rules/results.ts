import { Depths, Dungeon, dungeonIn, rollDungeon } from '../../../dungeons';
import type { Draft, Outcome, Records, TableRegistry, TableResult } from '../../../engine';
import { automaticChance, type Chance, promptOf, Roller, refuse, same } from '../../../engine';
import { Place, type PlaceType, World } from '../../places/records';
import { placeName } from '../../places/rules/naming';
import { addPlace, freeSpot, isLand } from '../../places/rules/places';
import { rollSteading, steadingFromResult } from '../../steadings/rules/found';
import { placeAndParents, writeAlmanacPage } from './pages';

const tableOf = ({ link }: TableResult): string => ('table' in link ? link.table : '');

/** The inhabited steading in a result, if any. A ruin uses the same table with other dice. */
function steadingIn(result: TableResult): TableResult | undefined {
  return tableOf(result) === 'wilds/steading' && !result.link.dice
    ? result
    : result.children.map(steadingIn).find(Boolean);
}

/** The type of place that a result would make, if any. */
export function placeTypeOf(result: TableResult): PlaceType | undefined {
  const table = tableOf(result);
  if (table === 'wilds/region-name') return 'region';
  if (/^wilds\/(steading-name|names\/.*\/steading)$/.test(table) || steadingIn(result)) return 'steading';
  if (dungeonIn(result)) return 'dungeon';
  return /^wilds\/(place-name$|creature$|discovery|danger)/.test(table) ? 'site' : undefined;
}

/** The region or area that the party is in. */
function partyRegion(records: Records): string | undefined {
  return placeAndParents(records, records.one(World).party).find((place) => isLand(place) && !place.map)?.id;
}

/** Adds a place for a dungeon of either kind, in the party's region. */
export function placeDungeon(draft: Draft, id: string): Outcome & { place: Place } {
  const { name } = draft.find(Dungeon, id) ?? draft.get(Depths, id);
  return addPlace(draft, { type: 'dungeon', name, dungeon: id, within: partyRegion(draft) });
}

/** A name result becomes the new place's name. Any other result becomes its details, and the name is rolled. */
export function putOnMap(
  draft: Draft,
  { result, tables }: { result: TableResult; tables: TableRegistry },
  chance: Chance,
): Outcome & { place: Place } {
  const type = placeTypeOf(result) ?? refuse('That result is not a place.');
  const within = type === 'region' ? undefined : partyRegion(draft);
  const named = /-name$|\/names\//.test(tableOf(result));
  if (type === 'steading') {
    const spot = freeSpot(draft, '', draft.find(Place, within));
    const rolled = steadingIn(result);
    const { text, place } = rolled
      ? steadingFromResult(draft, { ...spot, result: rolled })
      : rollSteading(draft, { ...spot, tables, name: placeName(result) }, chance);
    return { text, place: draft.get(Place, place) };
  }
  const rolled = dungeonIn(result);
  const dungeon =
    rolled &&
    (draft.all(Depths).find(({ foundation }) => same(foundation, rolled)) ??
      draft.get(Depths, rollDungeon(draft, { tables, rolled }, chance).id));
  const added = dungeon
    ? placeDungeon(draft, dungeon.id)
    : addPlace(draft, {
        type,
        within,
        name: placeName(
          named ? result : new Roller(tables, automaticChance(chance)).roll('wilds/place-name'),
        ),
      });
  if (!named) writeAlmanacPage(draft, { place: added.place.id, details: promptOf(result) });
  return added;
}
