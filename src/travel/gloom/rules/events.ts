import { type Column, coastColumns } from '../../../content/kuyama/gloom/coast';
import type { Action, Link, Row, Table, TableRegistry } from '../../../engine';
import { capitalised, promptOf, Roller, range, refuse, registryOf, row, rowText } from '../../../engine';
import { recordDraws } from '../../../tools';
import { ShroudedPlace } from '../records';
import { currentGloom } from './gloom';

const DICE_IN_TEXT = /\b([1-9]\d?)?d([1-9]\d{0,2})([+-]\d{1,3})?\b/gi;
const EMPTY_ENTRY_TEXT: Record<Column, string> = {
  clear: 'An omen, a change in the land or a friendly face: the GM says what.',
  shrouded: 'A monster, a trap or a hazard: the GM says what.',
};

function rowFrom(face: number, entry: string, column: Column): Row {
  // An entry that is still the book's keeps its plurals: "1 slipper shark".
  const printed = coastColumns[column].rows.find((one) => rowText(one, new Map()) === entry);
  if (printed) return { ...printed, min: face, max: face };
  const rolls: Record<string, Link> = {};
  const text = entry.replace(DICE_IN_TEXT, (dice, _count, _sides, _plus, at: number) => {
    rolls[`dice${at}`] = { dice: dice.toLowerCase() };
    return `{dice${at}}`;
  });
  return row(face, text || EMPTY_ENTRY_TEXT[column], { rolls });
}

/** A column as a table: its typed entries, or the table chosen in their place. */
export function columnTable(place: ShroudedPlace, column: Column, tables?: TableRegistry): Table {
  const used = tables?.get(place[`${column}Table`] ?? '');
  return {
    id: `gloom/${place.id}/${column}`,
    title: capitalised(column),
    ...(place.example ? { book: 'kuyama', page: 'Shrouded Places' } : { book: 'gm', page: place.name }),
    ...(used && { book: used.book, page: used.page }),
    dice: `1d${place.die}`,
    rows: range(1, place.die).map((face) =>
      used
        ? row(face, '{it}', { rolls: { it: { table: used.id } } })
        : rowFrom(face, place[column][face - 1] ?? '', column),
    ),
  };
}

export function columnFor(roll: number, gloom: number): Column {
  return roll > gloom ? 'clear' : 'shrouded';
}

/** Rolls an event in a place, or where the party is. `pick` takes an entry without the die. */
export const rollGloomEvent: Action<
  { id?: string; pick?: { face: number; column: Column }; tables?: TableRegistry } | undefined
> = (draft, { id, pick, tables = registryOf([]) } = {}, chance) => {
  const place = id
    ? draft.get(ShroudedPlace, id)
    : (currentGloom(draft)?.place ?? refuse('The party is not in a shrouded place.'));
  const total = pick?.face ?? chance.die(place.die, `Event against Gloom ${place.level}`);
  const column = pick?.column ?? columnFor(total, place.level);
  const table = columnTable(place, column, tables);
  const line = new Roller(registryOf([...tables.values(), table]), chance).roll(table.id, total);
  recordDraws(draft, tables, line);
  draft.update(ShroudedPlace, place.id, { event: { column, against: place.level, line } });
  return { text: `${table.title} (${total} at Gloom ${place.level}): ${promptOf(line)}` };
};
