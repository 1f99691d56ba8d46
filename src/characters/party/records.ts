import * as v from 'valibot';
import {
  ARMOR_LIMIT,
  defineKind,
  defineSingleton,
  FOE_HP_LIMIT,
  field,
  type Kind,
  MonsterStats,
  RACES,
  type RecordOf,
  tableResultSchema,
  withChanges,
} from '../../engine';

export { ABILITIES, type Ability } from '../../engine';

export const HP_LIMIT = 999;
export const RATION_LIMIT = 99_999;
export const PROVISION_LIMIT = 999;
export const PREPARATION_LIMIT = 99;
export const COIN_LIMIT = 9_999_999;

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

const score = field.whole(1, 18);
const debility = v.optional(v.literal(true));
/** Meals missed since the last one eaten. */
const daysHungry = v.optional(field.whole(1, 9999));

/** All that a character's player sees and may change. */
const PLAYED_FIELDS = [
  'name',
  'occupation',
  'icon',
  'race',
  'gender',
  'str',
  'dex',
  'con',
  'int',
  'wis',
  'cha',
  'luc',
  'luckSpent',
  'weak',
  'shaky',
  'sick',
  'stunned',
  'confused',
  'scarred',
  'cursed',
  'level',
  'calling',
  'xp',
  'armor',
  'forward',
  'ongoing',
  'hold',
  'preparation',
  'death',
  'buried',
  'replacement',
  'maxHp',
  'hp',
  'load',
  'damage',
  'coins',
  'rationsADay',
  'daysHungry',
  'looks',
  'personality',
  'bond',
  'sharedNotes',
] as const;

/** Scores are fields of their own, so that changes to two of them merge. */
export const Character = defineKind(
  'character',
  {
    party: field.ref,
    /** Who plays them; empty for no one. */
    player: field.name,
    name: field.name,
    occupation: field.name,
    icon: field.icon,
    race: v.picklist(RACES),
    gender: field.name,
    str: score,
    dex: score,
    con: score,
    int: score,
    wis: score,
    cha: score,
    /** Luck as it was rolled. */
    luc: v.optional(score),
    luckSpent: field.count(0, 18),
    weak: debility,
    shaky: debility,
    sick: debility,
    stunned: debility,
    confused: debility,
    scarred: debility,
    cursed: debility,
    /** 0 for a villager. */
    level: field.whole(0, 10),
    /** The name of their class, once they have one. */
    calling: v.optional(field.name),
    xp: field.count(0, 999),
    armor: field.whole(0, 20),
    forward: field.count(-9, 9),
    ongoing: field.count(-9, 9),
    hold: field.count(0, 99),
    /** From Bolster. Each is +1 to one roll. */
    preparation: v.optional(field.count(0, PREPARATION_LIMIT)),
    /** Set once they are dead: how they died, which may be empty. */
    death: v.optional(field.line),
    /** Their body has been looted or left, and shows only in the graveyard. */
    buried: v.optional(v.literal(true)),
    /** They came from the villager bank. */
    replacement: v.optional(v.literal(true)),
    hp: field.count(0, HP_LIMIT),
    maxHp: field.whole(1, HP_LIMIT),
    load: field.whole(0, 99),
    /** The sides of the damage die. */
    damage: field.whole(2, 20),
    coins: field.count(0, COIN_LIMIT),
    rationsADay: field.whole(0, 99),
    daysHungry,
    /** The physical trait. */
    looks: field.line,
    personality: field.line,
    bond: field.line,
    /** They never leave the GM's devices, or the player's. */
    notes: field.note,
    sharedNotes: v.optional(field.note),
  },
  {
    scope: 'party',
    owner: { party: ['party'] },
    players: {
      sees: [...PLAYED_FIELDS, 'party', 'player'],
      changes: PLAYED_FIELDS,
      othersSee: [
        'name',
        'player',
        'icon',
        'occupation',
        'calling',
        'level',
        'hp',
        'maxHp',
        'death',
        'weak',
        'shaky',
        'sick',
        'stunned',
        'confused',
        'scarred',
      ],
      adds: true,
      blanks: { notes: '' },
      access: (character, player) => (character.player === player ? 'change' : undefined),
    },
    repair(character) {
      const hp = character.death === undefined ? Math.min(character.hp, character.maxHp) : 0;
      const death = character.death ?? (hp === 0 && character.level === 0 ? '' : undefined);
      const buried = death === undefined ? undefined : character.buried;
      const luckSpent = Math.min(character.luckSpent, character.luc ?? Infinity);
      return withChanges(character, { hp, death, buried, luckSpent });
    },
    repairLinks(draft, character) {
      if (draft.find(Party, character.party)) return;
      const party =
        draft.find(Party, draft.one(ActiveParty).party) ??
        draft.all(Party)[0] ??
        draft.add(Party, { name: 'The party', rations: 0 });
      const moved = { ...character, party: party.id };
      draft.replace(character.id, moved);
    },
    labels: {
      maxHp: 'Max HP',
      rationsADay: 'Rations a day',
      calling: 'Class',
      luc: 'Luck',
      damage: 'Damage die',
      str: 'Strength',
      dex: 'Dexterity',
      con: 'Constitution',
      int: 'Intelligence',
      wis: 'Wisdom',
      cha: 'Charisma',
      luckSpent: 'Luck spent',
      death: 'Cause of death',
      icon: 'Portrait',
    },
  },
);
export type Character = RecordOf<typeof Character>;

/** The fields that are the same for every new character. */
export const NEW_CHARACTER_FIELDS = {
  level: 0,
  xp: 0,
  luckSpent: 0,
  armor: 0,
  forward: 0,
  ongoing: 0,
  hold: 0,
  coins: 0,
  bond: '',
  notes: '',
} as const;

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

export const FOE_LIMIT = 100;

/** One kind of monster in the fight. It is a copy, so a change to it stays in the fight. */
export const FoeGroup = defineKind('foe-group', MonsterStats.entries, {
  noun: ['sort of foe', 'sorts of foe'],
  limit: FOE_LIMIT,
  repairLinks(draft, { id }): void {
    for (const foe of draft.where(Foe, 'group', id)) Foe.repairLinks?.(draft, foe);
  },
  labels: { description: 'Notes' },
});
export type FoeGroup = RecordOf<typeof FoeGroup>;

/** One monster of a group. It is down at 0 HP. */
export const Foe = defineKind(
  'foe',
  { group: field.ref, number: field.whole(1, 9999), hp: field.count(0, FOE_HP_LIMIT) },
  {
    limit: FOE_LIMIT,
    owner: { group: ['foe-group'] },
    repairLinks(draft, foe): void {
      const most = draft.find(FoeGroup, foe.group)?.hp ?? foe.hp;
      if (foe.hp > most) draft.replace(foe.id, withChanges(foe, { hp: most }));
    },
    sameAs: ['group', 'number'],
  },
);
export type Foe = RecordOf<typeof Foe>;

export const DRAWING_SIDE = 256;
export const STROKE_LIMIT = 80;
export const POINT_LIMIT = 100;

const point = v.pipe(v.array(field.whole(0, DRAWING_SIDE)), v.length(2, 'must be made of points'));

/** A drawn portrait. It is a record of its own, so that the journal entry for a wound does not copy it. */
export const PortraitDrawing = defineKind(
  'portrait',
  {
    character: field.ref,
    strokes: field.list(field.list(point, POINT_LIMIT), STROKE_LIMIT),
  },
  {
    scope: 'character',
    owner: { character: ['character'] },
    players: { sees: ['character', 'strokes'], changes: ['character', 'strokes'], adds: true },
    sameAs: ['character'],
  },
);
export type PortraitDrawing = RecordOf<typeof PortraitDrawing>;

/** The class and alignment that a character chose at graduation. */
export const CharacterClass = defineKind(
  'career',
  {
    character: field.ref,
    /** The id of one of the eight classes; empty for a class of one's own. */
    playbook: field.ref,
    alignment: field.name,
    /** The deed that earns the alignment's XP. */
    creed: field.line,
  },
  {
    scope: 'character',
    owner: { character: ['character'] },
    players: {
      sees: ['character', 'playbook', 'alignment', 'creed'],
      changes: ['character', 'playbook', 'alignment', 'creed'],
      adds: true,
    },
    noun: ['class', 'classes'],
    onePer: ['character'],
    labels: { playbook: 'Class', creed: 'Alignment’s deed' },
  },
);
export type CharacterClass = RecordOf<typeof CharacterClass>;

export const kinds: Kind[] = [
  CharacterClass,
  Party,
  ActiveParty,
  Character,
  Item,
  PortraitDrawing,
  Dependant,
  Follower,
  FoeGroup,
  Foe,
];
