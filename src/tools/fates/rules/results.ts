import type {
  Action,
  DetailChange,
  Outcome,
  Records,
  ResultPath,
  Revision,
  TableRegistry,
} from '../../../engine';
import { promptOf, Roller, resultAt, textOf } from '../../../engine';
import { SavedResult } from '../records';
import { recordDraws } from './decks';

/** How many tables remember a last result that was not kept. */
export const RECENT_LIMIT = 30;

/** A result by its own id or, by a table's id, that table's last. */
export function findResult(records: Records, id: string): SavedResult | undefined {
  return records.find(SavedResult, id) ?? records.where(SavedResult, 'table', id).at(-1);
}

/** The last result of each table that has one, newest first. */
export function recentResults(records: Records): SavedResult[] {
  const last = new Map(records.all(SavedResult).map((result) => [result.table, result]));
  return records
    .all(SavedResult)
    .filter((result) => last.get(result.table) === result)
    .reverse();
}

/** Rolls a table, or with `total` takes that row. The result replaces the table's last, unless that was kept. */
export const rollTable: Action<
  { tables: TableRegistry; table: string; total?: number },
  Outcome & { id: string }
> = (draft, { tables, table, total }, chance) => {
  const result = new Roller(tables, chance).roll(table, total);
  recordDraws(draft, tables, result);
  const unkept = draft.where(SavedResult, 'kept', false);
  const retained = unkept.filter((saved) => saved.table !== table).slice(1 - RECENT_LIMIT);
  for (const saved of unkept) if (!retained.includes(saved)) draft.remove(SavedResult, saved.id);
  const { id } = draft.add(SavedResult, { table, line: result, kept: false, note: '' });
  return { id, text: `${result.title}: ${promptOf(result)}` };
};

export const reviseResult: Action<{
  tables: TableRegistry;
  id: string;
  path: ResultPath;
  revision: Revision | DetailChange;
}> = (draft, { tables, id, path, revision }, chance) => {
  const before = draft.get(SavedResult, id).line;
  const result = new Roller(tables, chance).revise(before, path, revision);
  recordDraws(draft, tables, result, before);
  const replaced = path.length === 0 && (revision.how === 'roll' || revision.how === 'pick');
  draft.update(SavedResult, id, { line: result, ...(replaced && { mapped: undefined }) });
  if (revision.how === 'drop') return { text: `Dropped ${resultAt(before, path)?.title}` };
  const revised = resultAt(result, path) ?? result;
  const changed = (revision.how === 'detail' && revised.children.at(-1)) || revised;
  return { text: `${changed.title}: ${textOf(changed)}` };
};

/** Keeps a result in the campaign, or stops keeping it. */
export const toggleKept: Action<string> = (draft, id) => {
  const { kept, line } = draft.get(SavedResult, id);
  draft.update(SavedResult, id, { kept: !kept });
  return { text: `${kept ? 'No longer kept' : 'Kept'}: ${promptOf(line)}` };
};
