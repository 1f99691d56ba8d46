import * as v from 'valibot';
import { CULTURE_IDS, DEFAULT_CULTURE } from '../../content/perilous-wilds/fates/cultures';
import * as field from '../../engine/fields';
import { defineKind, defineSingleton, type Kind, type RecordOf } from '../../engine/records';
import { tableResultSchema } from '../../engine/tables/result';

/** What a table gave. Unless it is kept, that table's next roll replaces it. */
export const Result = defineKind(
  'table-result',
  { table: field.ref, line: tableResultSchema, kept: field.flag, note: field.note },
  { noun: ['result', 'results'], limit: 2000 },
);
export type Result = RecordOf<typeof Result>;

export const Pin = defineKind('table-pin', { table: field.ref }, { noun: ['pin', 'pins'], limit: 100 });

/** The rows that are out of a table that draws without replacement. */
export const Drawn = defineKind(
  'table-drawn',
  { table: field.ref, rows: field.list(v.number(), 20_000) },
  { noun: ['deck', 'decks'] },
);

/** Whose names the campaign's people, steadings and mounts bear. */
export const Culture = defineSingleton(
  'culture',
  { culture: v.picklist(CULTURE_IDS) },
  { culture: DEFAULT_CULTURE },
);

export const kinds: Kind[] = [Culture, Result, Pin, Drawn];
