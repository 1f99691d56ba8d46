import * as v from 'valibot';
import { defineKind, defineSingleton, field, type RecordOf } from '../../../engine';

export const RATION_LIMIT = 99_999;
export const PROVISION_LIMIT = 999;

export const Party = defineKind(
  'party',
  {
    name: field.name,
    rations: field.count(0, RATION_LIMIT),
    /** Each feeds the whole party for a day. */
    provisions: v.optional(field.count(0, PROVISION_LIMIT)),
  },
  {
    noun: ['party', 'parties'],
    limit: 200,
    players: {
      sees: ['name', 'rations', 'provisions'],
      changes: ['rations', 'provisions'],
      access: ({ id }, player, records) =>
        records
          .uncheckedWhere('character', 'player', player)
          .some((member) => 'party' in member && member.party === id)
          ? 'change'
          : undefined,
    },
    labels: { rations: 'Rations in stock' },
  },
);
export type Party = RecordOf<typeof Party>;

/** Which party the other tools mean by "the party". */
export const ActiveParty = defineSingleton(
  'active-party',
  { party: v.optional(field.ref) },
  {},
  'choice of party',
  { links: { party: ['party'] }, quiet: true },
);
