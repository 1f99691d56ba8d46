import type { Action, Draft, Table, TableRegistry, TableResult } from '../../../engine';
import { drawnRows, resultsIn } from '../../../engine';
import { DrawnRows } from '../../tables/records';

/** Takes a result's rows out of their decks, except those that it had `before`. */
export function recordDraws(
  draft: Draft,
  tables: TableRegistry,
  result: TableResult,
  before?: TableResult,
): void {
  const old = new Set(before && resultsIn(before));
  const results = resultsIn(result).filter((each) => !old.has(each));
  for (const table of tables.values()) {
    const fresh = table.drawn ? drawnRows(table, results) : [];
    if (fresh.length === 0) continue;
    const out =
      draft.where(DrawnRows, 'table', table.id)[0] ?? draft.add(DrawnRows, { table: table.id, rows: [] });
    draft.update(DrawnRows, out.id, { rows: [...new Set([...out.rows, ...fresh])] });
  }
}

export const reshuffle: Action<Table> = (draft, { id, title }) => {
  for (const out of draft.where(DrawnRows, 'table', id)) draft.remove(DrawnRows, out.id);
  return { text: `Reshuffled ${title}` };
};
