import type { Records } from '../../../engine/records';
import { OwnTable, RowPage } from '../records';
import type { Written } from './written';

const cache = new WeakMap<OwnTable, { pages: unknown[]; table: Written }>();

/** A stored table with its rows. It is the same object until the table changes, so it can key a cache. */
export function editableTableOf(records: Records, own: OwnTable): Written {
  const pages = own.pages.map((id) => records.find(RowPage, id));
  const cached = cache.get(own);
  if (cached?.pages.every((page, at) => page === pages[at])) return cached.table;
  const { title, dice, columns, deck, alias } = own;
  const rows = pages.flatMap((page) => page?.rows ?? []);
  const table = { title, dice, columns, deck, rows, ...(alias && { alias }) } as Written;
  cache.set(own, { pages, table });
  return table;
}

/** The campaign's own tables by id, oldest first. */
export function allWritten(records: Records): [id: string, table: Written][] {
  return records.all(OwnTable).map((own) => [own.id, editableTableOf(records, own)]);
}
