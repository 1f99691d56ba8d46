import * as field from '../../engine/fields';
import { FOE_HP_LIMIT, MonsterStats } from '../../engine/monsters';
import { defineKind, type Kind, type RecordOf } from '../../engine/records';

export const FOE_LIMIT = 100;

/** One sort of monster in the fight. It is a copy, so a change to it stays in the fight. */
export const FoeGroup = defineKind('foe-group', MonsterStats.entries, {
  noun: ['sort of foe', 'sorts of foe'],
  limit: FOE_LIMIT,
});
export type FoeGroup = RecordOf<typeof FoeGroup>;

/** One creature. It is down at 0 HP. */
export const Foe = defineKind(
  'foe',
  { group: field.ref, number: field.whole(1, 9999), hp: field.count(0, FOE_HP_LIMIT) },
  { limit: FOE_LIMIT },
);
export type Foe = RecordOf<typeof Foe>;

export const kinds: Kind[] = [FoeGroup, Foe];
