import * as v from 'valibot';
import { defineKind, field, type RecordOf } from '../../../engine';

export const USE_UNITS = ['uses', 'rations', 'ammo'] as const;

const ITEM_FIELDS = [
  'owner',
  'name',
  'plural',
  'quantity',
  'tags',
  'weight',
  'weighedEach',
  'unit',
  'uses',
  'usesEach',
  'stowed',
  'entry',
] as const;

export const Item = defineKind(
  'item',
  {
    /** The character, follower or mount who carries it. */
    owner: field.ref,
    /** Its name in the singular. */
    name: field.name,
    plural: v.optional(field.name),
    quantity: field.count(0, 9999),
    tags: field.list(field.name, 20),
    weight: field.amount(0, 999),
    /** Whether the weight is for each one, or for the lot. */
    weighedEach: field.flag,
    /** What `uses` counts, for things that run out. */
    unit: v.optional(v.picklist(USE_UNITS)),
    uses: field.count(0, 9999),
    /** The uses in one of a stack, for things that are gone once they are used up. */
    usesEach: v.optional(field.whole(1, 9999)),
    /** Armor or a shield that is only carried, and so neither protects nor hinders. */
    stowed: v.optional(v.literal(true)),
    /** The name of its entry in the catalogue, once it has been given a name of its own. */
    entry: v.optional(field.name),
  },
  {
    limit: 100_000,
    scope: 'owner',
    owner: { owner: ['character', 'follower', 'mouth'] },
    players: {
      sees: ITEM_FIELDS,
      changes: ITEM_FIELDS,
      adds: true,
    },
    sameAs: ['owner', 'name'],
    labels: { owner: 'Carrier', stowed: 'Not worn', entry: 'Listed as', usesEach: 'Uses in each' },
  },
);
export type Item = RecordOf<typeof Item>;
