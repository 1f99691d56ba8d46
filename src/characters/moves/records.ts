import * as v from 'valibot';
import { defineKind, defineSingleton, field, type Kind, type RecordOf } from '../../engine';

export const TOKEN_LIMIT = 99;
export const STAKE_LIMIT = 10;

/** A player's boon tokens. Those `staked` have left `tokens`, and go into the player's next roll. */
export const Boons = defineKind(
  'boons',
  { player: field.name, tokens: field.count(0, TOKEN_LIMIT), staked: field.count(0, STAKE_LIMIT) },
  {
    noun: ['player with boons', 'players with boons'],
    limit: 1000,
    players: {
      sees: ['player', 'tokens', 'staked'],
      changes: ['tokens', 'staked'],
      adds: true,
      access: (boons, player) => (boons.player === player ? 'change' : undefined),
    },
    onePer: ['player'],
    combine: (older, newer) => ({
      ...newer,
      tokens: Math.min(TOKEN_LIMIT, older.tokens + newer.tokens),
      staked: Math.min(STAKE_LIMIT, older.staked + newer.staked),
    }),
    labels: { tokens: 'Boons', staked: 'Boons staked' },
  },
);
export type Boons = RecordOf<typeof Boons>;

export const Banes = defineSingleton(
  'banes',
  { tokens: field.count(0, TOKEN_LIMIT) },
  { tokens: 0 },
  'pool of banes',
  { labels: { tokens: 'Banes' } },
);

export const HOLD_LIMIT = 99;
export const BONUS_LIMIT = 20;
const OF_A_CHARACTER = { scope: 'character', owner: { character: ['character'] } } as const;
const BONUS_FIELDS = ['character', 'name', 'to', 'by', 'dice', 'moves', 'lasting'] as const;

/** A forward, or if `lasting` an ongoing, that has a name and may be for only one number or some moves. */
export const Bonus = defineKind(
  'bonus',
  {
    character: field.ref,
    name: field.name,
    to: v.picklist(['roll', 'damage', 'armor', 'damage-taken']),
    by: field.whole(-BONUS_LIMIT, BONUS_LIMIT),
    dice: v.pipe(field.name, v.regex(/^([+-][1-9]?d[1-9]\d?)*$/, 'must be dice to add, such as +1d4')),
    moves: v.optional(field.list(field.ref, 20)),
    lasting: field.flag,
  },
  {
    ...OF_A_CHARACTER,
    noun: ['bonus', 'bonuses'],
    players: { sees: BONUS_FIELDS, changes: BONUS_FIELDS, adds: true },
    onePer: ['character', 'name', 'to'],
    labels: { lasting: 'Ongoing' },
  },
);
export type Bonus = RecordOf<typeof Bonus>;

/** The part of a character's hold that one move gave. */
export const Hold = defineKind(
  'hold',
  { character: field.ref, move: field.ref, amount: field.count(0, HOLD_LIMIT) },
  {
    ...OF_A_CHARACTER,
    noun: ['move’s hold', 'moves’ hold'],
    players: { sees: ['character', 'move', 'amount'], changes: ['character', 'move', 'amount'], adds: true },
    onePer: ['character', 'move'],
    labels: { amount: 'Hold' },
  },
);
export type Hold = RecordOf<typeof Hold>;

/** A modifier that a player has switched on or off, by its name. */
export const ModifierSwitch = defineKind(
  'modifier-switch',
  { character: field.ref, name: field.line, on: field.flag },
  {
    ...OF_A_CHARACTER,
    noun: ['switched modifier', 'switched modifiers'],
    players: { sees: ['character', 'name', 'on'], changes: ['character', 'name', 'on'], adds: true },
    onePer: ['character', 'name'],
  },
);
export type ModifierSwitch = RecordOf<typeof ModifierSwitch>;

export const kinds: Kind[] = [Boons, Banes, Bonus, Hold, ModifierSwitch];
