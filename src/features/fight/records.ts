import * as v from 'valibot';
import * as field from '../../engine/fields';
import { defineKind, type Kind, type RecordOf } from '../../engine/records';

export const FOE_LIMIT = 100;
export const FOE_HP_LIMIT = 999;
export const ARMOR_LIMIT = 20;

/** A Dungeon World monster. Its words may be empty, all but the name. */
export const MonsterStats = v.object({
  name: field.name,
  /** Such as "Horde" and "Devious". */
  tags: field.list(field.name, 20),
  /** What it attacks with, such as "Fangs". */
  attack: field.name,
  /** Dice notation, such as `1d8+1` or `b[2d8]`. Empty for one that deals none. */
  damage: field.name,
  /** Such as "close". "2 piercing" and "ignores armor" count when its damage is dealt. */
  attackTags: field.list(field.name, 20),
  hp: field.whole(1, FOE_HP_LIMIT),
  armor: field.whole(0, ARMOR_LIMIT),
  qualities: field.list(field.line, 20),
  description: field.note,
  /** Such as "To trick and torment". */
  instinct: field.line,
  moves: field.list(field.line, 20),
});
export type MonsterStats = Readonly<v.InferOutput<typeof MonsterStats>>;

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
