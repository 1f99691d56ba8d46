import * as v from 'valibot';
import * as field from '../../engine/fields';
import { ARMOR_LIMIT, FOE_HP_LIMIT, MonsterStats } from '../../engine/monsters';
import { defineKind, type Kind, type RecordOf } from '../../engine/records';
import { tableResultSchema } from '../../engine/tables/result';

export const TAG_LIMIT = 20;
const { name, attack, attackTags, damage, description, instinct, moves, qualities } = MonsterStats.entries;

/** Much like a monster. `damage`, `armor` and `load` are before tags and shield. */
export const Follower = defineKind(
  'follower',
  {
    party: field.ref,
    /** What eats for them. */
    mouth: field.ref,
    name,
    quality: field.whole(-1, 3),
    loyalty: field.count(-3, 3),
    cost: field.line,
    /** Their Cost has been paid since the last camp. */
    paid: field.flag,
    tags: field.list(field.name, TAG_LIMIT),
    hp: field.count(0, FOE_HP_LIMIT),
    maxHp: field.whole(1, FOE_HP_LIMIT),
    armor: field.whole(0, ARMOR_LIMIT),
    shield: field.flag,
    load: field.whole(0, 99),
    attack,
    attackTags,
    damage,
    description,
    instinct,
    moves,
    qualities,
    /** The builder's rolls and choices, by step. */
    steps: field.list(tableResultSchema, 20),
    /** The monster's stat block said Group or Horde, which counts heads and is no follower's tag. */
    organization: v.optional(field.name),
  },
  { limit: 500 },
);
export type Follower = RecordOf<typeof Follower>;

export const kinds: Kind[] = [Follower];
