import * as v from 'valibot';
import type { Fields, Kind, RecordOf } from '../../engine';
import { ARMOR_LIMIT, defineKind, FOE_HP_LIMIT, field, MonsterStats } from '../../engine';

export const BONUS_LIMIT = 20;
const { name, attack, description, instinct, moves, qualities } = MonsterStats.entries;

const Figures = v.pick(MonsterStats, ['tags', 'damage', 'attackTags', 'hp', 'armor']);
export type Figures = v.InferOutput<typeof Figures>;

/** What was chosen in the Monster Maker. Its stat block follows from this. */
export const Monster = defineKind(
  'monster',
  {
    name,
    attack,
    description,
    instinct,
    moves,
    qualities,
    options: field.list(field.name, 60),
    /** The GM's own changes, on top of the options. */
    moreHp: field.whole(-FOE_HP_LIMIT, FOE_HP_LIMIT),
    moreArmor: field.whole(-ARMOR_LIMIT, ARMOR_LIMIT),
    moreDamage: field.whole(-BONUS_LIMIT, BONUS_LIMIT),
    /** On a copy of a book's monster, in place of the options and the changes to them. */
    figures: v.optional(Figures),
  },
  {
    limit: 2000,
    sameAs: ['name'],
    labels: { moreHp: 'Extra HP', moreArmor: 'Extra armor', moreDamage: 'Extra damage' },
  },
);
export type Monster = RecordOf<typeof Monster>;
export type MonsterChoices = Fields<Monster>;

export const kinds: Kind[] = [Monster];
