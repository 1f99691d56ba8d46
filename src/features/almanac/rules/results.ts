import type { Outcome } from '../../../engine/action';
import { type Chance, unasked } from '../../../engine/chance';
import { same } from '../../../engine/changes';
import type { Draft } from '../../../engine/draft';
import type { Records } from '../../../engine/records';
import { refuse } from '../../../engine/refusal';
import type { Line } from '../../../engine/tables/line';
import { promptOf } from '../../../engine/tables/prompt';
import { Roller } from '../../../engine/tables/roller';
import type { Shelf } from '../../../engine/tables/table';
import { Depths } from '../../depths/records';
import { dungeonIn, rollDungeon } from '../../depths/rules/dungeon';
import { rollSteading, steadingFromLine } from '../../steadings/rules/found';
import { Dungeon } from '../../tarot/records';
import { Place, type PlaceType, World } from '../../world/records';
import { placeName } from '../../world/rules/naming';
import { addPlace, freeSpot, isLand } from '../../world/rules/places';
import { outwardFrom, writePage } from './pages';

const tableOf = ({ link }: Line): string => ('table' in link ? link.table : '');

/** A living steading. A ruined one is rolled on other dice. */
function steadingIn(line: Line): Line | undefined {
  return tableOf(line) === 'wilds/steading' && !line.link.dice
    ? line
    : line.children.map(steadingIn).find(Boolean);
}

/** What a result would be on the map, if anything. */
export function placeTypeOf(line: Line): PlaceType | undefined {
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
  { line, shelf }: { line: Line; shelf: Shelf },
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
        name: placeName(named ? line : new Roller(shelf, unasked(chance)).roll('wilds/place-name')),
      });
  if (!named) writePage(draft, { place: added.place.id, details: promptOf(line) });
  return added;
}
