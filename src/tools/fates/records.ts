import * as v from 'valibot';
import { defineKind, field, type Kind, type RecordOf, tableResultSchema } from '../../engine';

/** What a table gave. Unless it is kept, that table's next roll replaces it. */
export const SavedResult = defineKind(
  'table-result',
  {
    table: field.ref,
    line: tableResultSchema,
    kept: field.flag,
    note: field.note,
    /** The place that it was put on the map as, which may have been removed since. */
    mapped: v.optional(field.ref),
  },
  {
    scope: 'on-demand',
    noun: ['result', 'results'],
    limit: 2000,
    labels: { line: 'Result', mapped: 'Place on the map' },
  },
);
export type SavedResult = RecordOf<typeof SavedResult>;

export const kinds: Kind[] = [SavedResult];
