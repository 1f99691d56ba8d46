import type { EditableRow, EditableTable } from './editable-table';
import { isPlainDice, linkResolver, TABLE_LINK } from './links';

type Entry = [id: string, table: EditableTable];

/** The new rows of each table whose links would lead elsewhere, or nowhere, once `id` is called `title`. */
export function rowsAfterRename(own: Entry[], id: string, title: string): Map<string, EditableRow[]> {
  const renamed = new Map(own.map(([each, table]) => [each, each === id ? { ...table, title } : table]));
  const [findBefore, findAfter] = [linkResolver(own), linkResolver([...renamed])];
  const changed = new Map<string, EditableRow[]>();
  for (const [from, table] of own) {
    let isChanged = false;
    const relink = (written: string, name: string): string => {
      const target = isPlainDice(name) ? undefined : findBefore(name, from);
      if (!target || findAfter(name, from) === target) return written;
      isChanged = true;
      // A title is better than an id, as an export keeps it, but only if it finds this very table.
      const called = renamed.get(target)?.title ?? '';
      const isUsable = !/[[\]]/.test(called) && !isPlainDice(called) && findAfter(called, from) === target;
      return `[[${isUsable ? called : target}]]`;
    };
    const rows = table.rows.map((row) => ({
      ...row,
      cells: row.cells.map((cell) => cell.replace(TABLE_LINK, relink)),
    }));
    if (isChanged) changed.set(from, rows);
  }
  return changed;
}
