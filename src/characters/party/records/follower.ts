import * as v from 'valibot';
import {
  ARMOR_LIMIT,
  defineKind,
  FOE_HP_LIMIT,
  field,
  MonsterStats,
  type RecordOf,
  tableResultSchema,
  withChanges,
} from '../../../engine';
import { COIN_LIMIT, daysHungry } from './character';

/** Anyone else whom the party feeds, such as a mount or a prisoner. Each follower has one too. */
export const Dependant = defineKind(
  'mouth',
  {
    party: field.ref,
    name: field.name,
    rationsADay: field.whole(0, 99),
    daysHungry,
    /** A beast or craft that carries riders or baggage. */
    mount: v.optional(field.flag),
    load: v.optional(field.whole(0, 999)),
    lamed: v.optional(field.flag),
    /** A place where gear is left. It eats nothing, has no Load and does not travel. */
    stash: v.optional(v.literal(true)),
    /** A wagon or boat. It carries baggage, but is no creature. */
    vehicle: v.optional(v.literal(true)),
  },
  {
    scope: 'party',
    owner: { party: ['party'] },
    players: {
      sees: ['party', 'name', 'rationsADay', 'daysHungry', 'mount', 'load', 'lamed', 'stash', 'vehicle'],
      changes: ['daysHungry'],
    },
    labels: { rationsADay: 'Rations a day' },
  },
);
export type Dependant = RecordOf<typeof Dependant>;

export const TAG_LIMIT = 20;
const { name, attack, attackTags, damage, description, instinct, moves, qualities } = MonsterStats.entries;

/** What a follower's fellows can see for themselves. Their instinct, moves and notes are the GM's. */
const KNOWN_OF_FOLLOWERS = [
  'party',
  'mouth',
  'name',
  'quality',
  'loyalty',
  'cost',
  'paid',
  'tags',
  'hp',
  'maxHp',
  'armor',
  'shield',
  'load',
  'coins',
  'attack',
  'attackTags',
  'damage',
] as const;

/** A hireling or tamed beast. `damage`, `armor` and `load` are before tags and shield. */
export const Follower = defineKind(
  'follower',
  {
    party: field.ref,
    /** The dependant record that stores their appetite and hunger. */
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
    coins: v.optional(field.count(0, COIN_LIMIT)),
    attack,
    attackTags,
    damage,
    description,
    instinct,
    moves,
    qualities,
    /** The builder's rolls and choices, by step. */
    steps: field.list(tableResultSchema, 20),
    /** Solitary, Group or Horde, from the monster that they were. It is not a follower's tag. */
    organization: v.optional(field.name),
  },
  {
    limit: 500,
    scope: 'party',
    owner: { party: ['party'] },
    players: {
      sees: KNOWN_OF_FOLLOWERS,
      changes: ['hp', 'loyalty', 'paid', 'coins'],
      blanks: { description: '', instinct: '', moves: [], qualities: [], steps: [] },
    },
    repair: (follower) => withChanges(follower, { hp: Math.min(follower.hp, follower.maxHp) }),
    repairLinks(draft, { party, mouth, name }) {
      if (draft.stored(party) && !draft.stored(mouth))
        draft.put(Dependant, mouth, { party, name, rationsADay: 1 });
    },
    labels: { maxHp: 'Max HP', description: 'Notes', paid: 'Cost paid', steps: 'Builder’s rolls' },
  },
);
export type Follower = RecordOf<typeof Follower>;
