import * as v from 'valibot';
import * as field from './fields';
import { defineSingleton, type RecordOf } from './records';

export const Campaign = defineSingleton(
  'campaign',
  { name: field.name, luck: field.flag, boons: v.optional(field.flag), banes: v.optional(field.flag) },
  { name: '', luck: false },
  'campaign',
  { players: { sees: ['name', 'luck', 'boons', 'banes'], access: () => 'see' } },
);
export type Campaign = RecordOf<typeof Campaign>;

/** With a phrase, the campaign's rolls repeat: each comes from the phrase and how many were made before it. */
export const Seed = defineSingleton(
  'seed',
  { phrase: field.name, rolls: field.count(0, 1e9) },
  { phrase: '', rolls: 0 },
);
