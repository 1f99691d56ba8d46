import type { Records } from '../../../engine';
import { OwnTable, RowPage } from '../records';
import type { EditableTable } from './editable-table';

const cache = new WeakMap<OwnTable, { pages: unknown[]; table: EditableTable }>();

/** A stored table with its rows. It is the same object until the table changes, so it can key a cache. */
export function editableTableOf(records: Records, own: OwnTable): EditableTable {
  const pages = own.pages.map((id) => records.find(RowPage, id));
  const cached = cache.get(own);
  if (cached?.pages.every((page, at) => page === pages[at])) return cached.table;
  const { title, dice, columns, deck, alias } = own;
  const rows = pages.flatMap((page) => page?.rows ?? []);
  const table = { title, dice, columns, deck, rows, ...(alias && { alias }) } as EditableTable;
  cache.set(own, { pages, table });
  return table;
}

/** The campaign's own tables by id, oldest first. */
export function allEditableTables(records: Records): [id: string, table: EditableTable][] {
  return records.all(OwnTable).map((own) => [own.id, editableTableOf(records, own)]);
}
