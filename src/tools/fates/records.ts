import { defineKind, field, type Kind, type RecordOf, tableResultSchema } from '../../engine';

/** What a table gave. Unless it is kept, that table's next roll replaces it. */
export const SavedResult = defineKind(
  'table-result',
  { table: field.ref, line: tableResultSchema, kept: field.flag, note: field.note },
  { scope: 'on-demand', noun: ['result', 'results'], limit: 2000, labels: { line: 'Result' } },
);
export type SavedResult = RecordOf<typeof SavedResult>;

export const TablePin = defineKind(
  'table-pin',
  { table: field.ref },
  { noun: ['pin', 'pins'], limit: 100, owner: { table: ['own-table'] }, onePer: ['table'], quiet: true },
);

export const kinds: Kind[] = [SavedResult, TablePin];
