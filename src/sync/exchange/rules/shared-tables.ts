import * as v from 'valibot';
import { field, type Records, same } from '../../../engine';
import type { EditableTable } from '../../../tools';
import { allEditableTables, COLUMN_LIMIT, linkResolver, TABLE_LINK } from '../../../tools';

const end = field.whole(-1e9, 1e9);
export const tablesSchema = field.list(
  v.object({
    title: field.line,
    dice: field.line,
    columns: field.list(field.line, COLUMN_LIMIT),
    deck: field.flag,
    alias: v.optional(field.line),
    rows: field.list(v.object({ min: end, max: end, cells: field.list(field.note, COLUMN_LIMIT) }), 10_000),
  }),
  1000,
);

/** One of the GM's tables, then all of theirs that it leads to. An id means nothing elsewhere, so it becomes a title. */
export function linkedTables(records: Records, first: string): EditableTable[] {
  const own = new Map(allEditableTables(records));
  const find = linkResolver([...own]);
  const ids = new Set([first]);
  const tables: EditableTable[] = [];
  for (const id of ids) {
    const table = own.get(id);
    const follow = (link: string, name: string): string => {
      ids.add(find(name, id) ?? id);
      return own.has(name) ? `[[${own.get(name)?.title}]]` : link;
    };
    if (table)
      tables.push({
        ...table,
        rows: table.rows.map((row) => ({
          ...row,
          cells: row.cells.map((cell) => cell.replace(TABLE_LINK, follow)),
        })),
      });
  }
  return tables;
}

/** The id of the very same table here, with the very same behind its links. */
export function existingTableId(records: Records, tables: EditableTable[]): string | undefined {
  return allEditableTables(records).find(
    ([id, { title }]) => title === tables[0]?.title && same(linkedTables(records, id), tables),
  )?.[0];
}
