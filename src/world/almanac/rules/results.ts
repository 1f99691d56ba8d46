import { Depths } from '../../../dungeons/depths/records';
import { dungeonIn, rollDungeon } from '../../../dungeons/depths/rules/dungeon';
import { Dungeon } from '../../../dungeons/tarot/records';
import type { Outcome } from '../../../engine/action';
import { automaticChance, type Chance } from '../../../engine/chance';
import { same } from '../../../engine/changes';
import type { Draft } from '../../../engine/draft';
import type { Records } from '../../../engine/records';
import { refuse } from '../../../engine/refusal';
import { promptOf } from '../../../engine/tables/prompt';
import type { TableResult } from '../../../engine/tables/result';
import { Roller } from '../../../engine/tables/roller';
import type { TableRegistry } from '../../../engine/tables/table';
import { Place, type PlaceType, World } from '../../map/records';
import { placeName } from '../../map/rules/naming';
import { addPlace, freeSpot, isLand } from '../../map/rules/places';
import { rollSteading, steadingFromLine } from '../../steadings/rules/found';
import { outwardFrom, writePage } from './pages';

const tableOf = ({ link }: TableResult): string => ('table' in link ? link.table : '');

/** A living steading. A ruined one is rolled on other dice. */
function steadingIn(line: TableResult): TableResult | undefined {
  return tableOf(line) === 'wilds/steading' && !line.link.dice
    ? line
    : line.children.map(steadingIn).find(Boolean);
}

/** What a result would be on the map, if anything. */
export function placeTypeOf(line: TableResult): PlaceType | undefined {
  const table = tableOf(line);
  if (table === 'wilds/region-name') return 'region';
  if (/^wilds\/(steading-name|names\/.*\/steading)$/.test(table) || steadingIn(line)) return 'steading';
  if (dungeonIn(line)) return 'dungeon';
  return /^wilds\/(place-name$|creature$|discovery|danger)/.test(table) ? 'site' : undefined;
}

/** The region or area that the party is in. */
function partyLand(records: Records): string | undefined {
  return outwardFrom(records, records.one(World).party).find((place) => isLand(place) && !place.map)?.id;
}

/** A dungeon of either sort gets a place of its name, in the party's land. */
export function placeDungeon(draft: Draft, id: string): Outcome & { place: Place } {
  const { name } = draft.find(Dungeon, id) ?? draft.get(Depths, id);
  return addPlace(draft, { type: 'dungeon', name, dungeon: id, within: partyLand(draft) });
}

/** A name names the new place. Any other result becomes its details, under a rolled name. */
export function putOnMap(
  draft: Draft,
  { line, shelf }: { line: TableResult; shelf: TableRegistry },
  chance: Chance,
): Outcome & { place: Place } {
  const type = placeTypeOf(line) ?? refuse('That result is not a place.');
  const within = type === 'region' ? undefined : partyLand(draft);
  const named = /-name$|\/names\//.test(tableOf(line));
  if (type === 'steading') {
    const spot = freeSpot(draft, '', draft.find(Place, within));
    const rolled = steadingIn(line);
    const { text, place } = rolled
      ? steadingFromLine(draft, { ...spot, line: rolled })
      : rollSteading(draft, { ...spot, shelf, name: placeName(line) }, chance);
    return { text, place: draft.get(Place, place) };
  }
  const rolled = dungeonIn(line);
  const dungeon =
    rolled &&
    (draft.all(Depths).find(({ foundation }) => same(foundation, rolled)) ??
      draft.get(Depths, rollDungeon(draft, { shelf, rolled }, chance).id));
  const added = dungeon
    ? placeDungeon(draft, dungeon.id)
    : addPlace(draft, {
        type,
        within,
        name: placeName(named ? line : new Roller(shelf, automaticChance(chance)).roll('wilds/place-name')),
      });
  if (!named) writePage(draft, { place: added.place.id, details: promptOf(line) });
  return added;
}
