import * as v from 'valibot';
import type { Kind, RecordOf } from '../../engine';
import { defineKind, defineSingleton, field, tableResultSchema } from '../../engine';

export const PLAYER_LIMIT = 20;
export const EACH_LIMIT = 20;

/** Who the next muster is for. */
export const MusterPlan = defineSingleton(
  'muster-plan',
  {
    players: field.whole(1, PLAYER_LIMIT),
    each: field.whole(1, EACH_LIMIT),
    /** By seat. They are kept when the number of players falls. An empty one shows as "Player 3". */
    names: field.list(field.name, PLAYER_LIMIT),
    /** The one seat to roll for, in place of the whole table. */
    only: v.optional(field.whole(0, PLAYER_LIMIT - 1)),
  },
  { players: 4, each: 3, names: [] },
  'muster plan',
  { quiet: true },
);
export type MusterPlan = RecordOf<typeof MusterPlan>;

/** The rolls behind a villager, kept so that each can be rolled again. */
export const VillagerOrigin = defineKind(
  'villager-origin',
  {
    character: field.ref,
    /** Shared by those mustered together. Later musters sort higher. */
    batch: field.ref,
    occupation: tableResultSchema,
    /** The Item that each part of the occupation's gear became; empty where it became none. */
    items: field.list(field.ref, 20),
    bond: tableResultSchema,
    /** The characters in the bond's blanks, in order. */
    named: field.list(field.ref, 2),
    /** The bond as the muster last worded it. One that differs was written by a player. */
    worded: field.line,
  },
  {
    noun: ['mustered villager', 'mustered villagers'],
    scope: 'character',
    owner: { character: ['character'] },
    players: {
      sees: ['character', 'batch', 'occupation', 'items', 'bond', 'named', 'worded'],
      changes: ['character', 'batch', 'occupation', 'items', 'bond', 'named', 'worded'],
      adds: true,
      handedInOnly: true,
    },
    quiet: true,
  },
);
export type VillagerOrigin = RecordOf<typeof VillagerOrigin>;

export const kinds: Kind[] = [MusterPlan, VillagerOrigin];
