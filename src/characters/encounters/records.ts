import * as v from 'valibot';
import { defineKind, field, type Kind, MonsterStats, type RecordOf } from '../../engine';
import { FOE_LIMIT } from '../party/records';

/** A fight made ready in a room, a Depths area or a place on the world map. */
export const Encounter = defineKind(
  'encounter',
  {
    owner: field.ref,
    /** While this is empty, it goes by its creatures. */
    name: field.name,
    notes: field.note,
    fought: field.count(0, 9999),
  },
  {
    limit: 5000,
    scope: 'owner',
    owner: { owner: ['tarot-room', 'depths-area', 'place'] },
    labels: { fought: 'Times fought' },
  },
);
export type Encounter = RecordOf<typeof Encounter>;

/** One sort of creature in an encounter. It holds its own stat block, so it outlasts the bestiary's. */
export const EncounterGroup = defineKind(
  'encounter-group',
  {
    owner: field.ref,
    monster: MonsterStats,
    /** The GM's own monster that it came from. While that exists, its stat block is the one used. */
    source: v.optional(field.ref),
    /** Without this, the number appearing is rolled at each fight. */
    count: v.optional(field.whole(1, FOE_LIMIT)),
  },
  {
    noun: ['creature of an encounter', 'creatures of encounters'],
    scope: 'owner',
    owner: { owner: ['encounter'] },
    labels: { count: 'How many', monster: 'Stat block' },
  },
);
export type EncounterGroup = RecordOf<typeof EncounterGroup>;

export const kinds: Kind[] = [Encounter, EncounterGroup];
