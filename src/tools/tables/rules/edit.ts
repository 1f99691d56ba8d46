import type { Action, Draft, Outcome } from '../../../engine';
import { counted, fillSlots, type Link, refuse, same, type Table } from '../../../engine';
import { OwnTable, PAGE_ROWS, RowPage } from '../records';
import { renumber } from './check';
import type { EditableRow, EditableTable } from './editable-table';
import { rowsAfterRename } from './rename';
import { allEditableTables, editableTableOf } from './stored';

/** Pages that still match at either end are kept, so only those around an edit are written. */
function writePages(draft: Draft, old: readonly string[], rows: EditableRow[]): string[] {
  if (rows.length > 10_000) refuse('A table can hold at most 10,000 rows.');
  const stale = [...old];
  const [front, back]: [string[], string[]] = [[], []];
  let [from, to] = [0, rows.length];
  // First from the front, then from the back.
  for (const end of [0, -1]) {
    for (let page = draft.find(RowPage, stale.at(end)); page; page = draft.find(RowPage, stale.at(end))) {
      const size = page.rows.length;
      if (
        size > to - from ||
        !same(page.rows, end ? rows.slice(to - size, to) : rows.slice(from, from + size))
      )
        break;
      stale.splice(end, 1);
      if (end) to -= size;
      else from += size;
      (end ? back : front).push(page.id);
    }
  }
  for (; from < to; from += PAGE_ROWS) {
    const page = { rows: rows.slice(from, Math.min(to, from + PAGE_ROWS)) };
    const id = stale.shift();
    front.push((id ? draft.put(RowPage, id, page) : draft.add(RowPage, page)).id);
  }
  for (const id of stale) if (draft.find(RowPage, id)) draft.remove(RowPage, id);
  return [...front, ...back.reverse()];
}

export const addTables: Action<EditableTable[], Outcome & { ids: string[] }> = (draft, tables) => ({
  ids: tables.map(
    ({ rows, ...head }) =>
      draft.add(OwnTable, {
        ...head,
        title: head.title.trim() || 'Table',
        pages: writePages(draft, [], rows),
      }).id,
  ),
  text: `Added ${tables.length === 1 ? `the table ${tables[0]?.title}` : counted(tables.length, 'table')}`,
});

/** Worked out from the table as it is, since a blur and a tap can both edit before the next render. */
export type TablePatch = (table: EditableTable) => Partial<EditableTable>;

/** Rewrites links, so that each leads to the same table once `id` is called `title`. */
function keepLinks(draft: Draft, id: string, title: string): void {
  for (const [from, rows] of rowsAfterRename(allEditableTables(draft), id, title))
    draft.update(OwnTable, from, { pages: writePages(draft, draft.get(OwnTable, from).pages, rows) });
}

export const rewriteTable: Action<{ id: string; patch: TablePatch; what: string }> = (
  draft,
  { id, patch, what },
) => {
  const old = draft.get(OwnTable, id);
  const table = editableTableOf(draft, old);
  const { rows, ...head } = { ...table, ...patch(table) };
  draft.update(OwnTable, id, { ...head, title: old.title, pages: writePages(draft, old.pages, rows) });
  if (head.title !== old.title) {
    keepLinks(draft, id, head.title);
    draft.update(OwnTable, id, { title: head.title });
  }
  return { text: `${head.title}: ${what}` };
};

export const removeTable: Action<string> = (draft, id) => {
  const { title, pages } = draft.get(OwnTable, id);
  writePages(draft, pages, []);
  draft.remove(OwnTable, id);
  return { text: `Removed the table ${title}` };
};

/** A table that ran neatly from 1 on one die still does after a row is added or removed. */
function withRows(table: EditableTable, rows: EditableRow[]): EditableTable {
  const neat = same(renumber(table), { ...table, dice: table.dice.replace(/^1d/, 'd') });
  return neat ? renumber({ ...table, rows }) : { ...table, rows };
}

export function addRow(table: EditableTable): EditableTable {
  const min = table.rows.reduce((most, row) => Math.max(most, row.max), 0) + 1;
  return withRows(table, [
    ...table.rows,
    { min, max: min, cells: table.rows[0]?.cells.map(() => '') ?? [''] },
  ]);
}

export function withoutRow(table: EditableTable, at: number): EditableTable {
  // Renumbering a long table would rewrite all of it; its gap is named instead.
  const rows = table.rows.filter((_, index) => index !== at);
  return rows.length - at > 2 * PAGE_ROWS ? { ...table, rows } : withRows(table, rows);
}

export const addColumn: TablePatch = ({ columns, rows }) => {
  const named = columns.length > 0 ? columns : ['Result'];
  return {
    columns: [...named, `Column ${named.length + 1}`],
    rows: rows.map((row) => ({ ...row, cells: [...row.cells, ''] })),
  };
};

export function withoutColumn({ columns, rows }: EditableTable, at: number): Partial<EditableTable> {
  const without = (cells: string[]): string[] => cells.filter((_, index) => index !== at);
  return { columns: without(columns), rows: rows.map((row) => ({ ...row, cells: without(row.cells) })) };
}

/** Swaps the rows at `at` and after it. Neighbouring ranges follow their rows' widths; others stay put. */
export function swapRows(rows: EditableRow[], at: number): EditableRow[] {
  const [a, b] = [rows[at], rows[at + 1]];
  if (!a || !b) return rows;
  const cut = a.min + b.max - b.min;
  const touching = a.max + 1 === b.min;
  return [
    ...rows.slice(0, at),
    { ...a, cells: b.cells, max: touching ? cut : a.max },
    { ...b, cells: a.cells, min: touching ? cut + 1 : b.min },
    ...rows.slice(at + 2),
  ];
}

/** A built-in table's words, dice and links, to edit. */
export function editableCopyOf({ title, dice, rows }: Table): EditableTable {
  const marked = (link: Link): string =>
    'table' in link ? `[[${link.table}]]` : `[[${link.dice}]]${link.unit ? ` ${link.unit[1]}` : ''}`;
  return {
    title: `${title} (copy)`,
    dice,
    columns: ['Result'],
    deck: false,
    rows: rows.map(({ min, max, text, rolls = {} }) => {
      const slotted = fillSlots(text, (key) => rolls[key] && marked(rolls[key]));
      const rest = Object.entries(rolls).filter(([key]) => !text.includes(`{${key}}`));
      return { min, max, cells: [[slotted, ...rest.map(([, link]) => marked(link))].join(' · ')] };
    }),
  };
}
