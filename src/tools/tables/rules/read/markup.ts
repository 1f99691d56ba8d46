import { spanText } from '../../../../engine';
import type { ImportedTable } from '../editable-table';
import { TABLE_LINK } from '../links';

const REPEAT_LIMIT = 20;

/** A link that another tool rolls `times` times, as that many links. */
export function repeatedLink(name: string, times: string, notes: string[]): string {
  const count = Number(times || 1);
  if (Number.isInteger(count) && count > 0 && count <= REPEAT_LIMIT)
    return Array(count).fill(`[[${name}]]`).join(', ');
  notes.push(`“${name}” is to be rolled ${times} times, but its link rolls it once.`);
  return `${times} × [[${name}]]`;
}

/** Names the rows that still hold another tool's markup, and drops repeated notes. */
export function withMarkupNoted({ table, notes }: ImportedTable): ImportedTable {
  const rows = table.rows
    .filter(({ cells }) => /\[\[|[@&]\w{1,20}\[/.test(cells.join(' ').replace(TABLE_LINK, '')))
    .map(spanText);
  const unread = `Markup that could not be read stays as written in ${rows[1] ? 'rows' : 'row'} ${rows.join(', ')}.`;
  return { table, notes: [...new Set(notes), ...(rows[0] ? [unread] : [])] };
}
