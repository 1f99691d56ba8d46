import * as v from 'valibot';
import { type Ability, defineKind, field, RACES, type RecordOf, withChanges } from '../../../engine';
import { ActiveParty, Party } from './party';

export const HP_LIMIT = 999;
export const PREPARATION_LIMIT = 99;
export const COIN_LIMIT = 9_999_999;

export const ABILITY_NAMES: Record<Ability, string> = {
  str: 'Strength',
  dex: 'Dexterity',
  con: 'Constitution',
  int: 'Intelligence',
  wis: 'Wisdom',
  cha: 'Charisma',
  luc: 'Luck',
};

const score = field.whole(1, 18);
const debility = v.optional(v.literal(true));
/** Meals missed since the last one eaten. */
export const daysHungry = v.optional(field.whole(1, 9999));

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
      damage: 'Damage die',
      ...ABILITY_NAMES,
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
