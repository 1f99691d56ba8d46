import * as v from 'valibot';
import * as field from './fields';

export const FOE_HP_LIMIT = 999;
export const ARMOR_LIMIT = 20;
/** Of tags, of moves and of qualities. */
export const TRAIT_LIMIT = 20;

/** A Dungeon World monster. Its words may be empty, all but the name. */
export const MonsterStats = v.object({
  name: field.name,
  /** Such as "Horde" and "Devious". */
  tags: field.list(field.name, TRAIT_LIMIT),
  /** What it attacks with, such as "Fangs". */
  attack: field.name,
  /** Dice notation, such as `1d8+1` or `b[2d8]`. Empty for one that does none. */
  damage: field.name,
  /** Such as "close". "2 piercing" and "ignores armor" count when its damage is done. */
  attackTags: field.list(field.name, TRAIT_LIMIT),
  hp: field.whole(1, FOE_HP_LIMIT),
  armor: field.whole(0, ARMOR_LIMIT),
  qualities: field.list(field.line, TRAIT_LIMIT),
  description: field.note,
  /** Such as "To trick and torment". */
  instinct: field.line,
  moves: field.list(field.line, TRAIT_LIMIT),
});
export type MonsterStats = Readonly<v.InferOutput<typeof MonsterStats>>;

/** A monster as its book prints it. Some have no attack, HP or armor. */
export type BookMonster = Omit<MonsterStats, 'hp' | 'armor'> & Partial<Pick<MonsterStats, 'hp' | 'armor'>>;

export function hasFigures(monster: BookMonster): monster is MonsterStats {
  return monster.hp !== undefined && monster.armor !== undefined;
}

export const BLANK_MONSTER: MonsterStats = {
  name: '',
  tags: [],
  attack: '',
  damage: '1d6',
  attackTags: [],
  hp: 3,
  armor: 0,
  qualities: [],
  description: '',
  instinct: '',
  moves: [],
};
