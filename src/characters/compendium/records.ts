import * as v from 'valibot';
import { defineKind, field, type Kind, type RecordOf } from '../../engine';

/** An advanced, multiclass or compendium move that a character has taken. */
export const LearnedMove = defineKind(
  'compendium-move',
  {
    character: field.ref,
    move: field.ref,
    /** What the move has them name: a region, a patron, a quarry. */
    note: field.text(2000),
    /** The names of its modifiers whose condition the player has confirmed. */
    confirmed: field.list(field.name, 9),
    /** The character's level when they took it, from which another class's levels are counted. */
    level: v.optional(field.whole(0, 10)),
    /** The multiclass move that brought it. */
    via: v.optional(field.ref),
  },
  {
    noun: ['move taken', 'moves taken'],
    scope: 'character',
    owner: { character: ['character'] },
    players: {
      sees: ['character', 'move', 'note', 'confirmed', 'level', 'via'],
      changes: ['character', 'move', 'note', 'confirmed', 'level', 'via'],
      adds: true,
    },
    onePer: ['character', 'move'],
    // Taken once for each region. It is named here so that the kinds load without the moves' text.
    mayRepeat: ({ move }) => move === 'wilds/know-the-land',
    combine: (older, newer) => ({ ...newer, note: newer.note || older.note }),
  },
);
export type LearnedMove = RecordOf<typeof LearnedMove>;

/** A move or a choice within one, in the player's words. */
export const FurtherMove = defineKind(
  'further-move',
  { character: field.ref, name: field.name, text: field.note },
  {
    noun: ['further move', 'further moves'],
    scope: 'character',
    owner: { character: ['character'] },
    players: { sees: ['character', 'name', 'text'], changes: ['character', 'name', 'text'], adds: true },
    sameAs: ['character', 'name'],
  },
);
export type FurtherMove = RecordOf<typeof FurtherMove>;

/** A Leader's +1 for a character or a follower: ongoing if `lasting`, and otherwise forward. */
export const Orders = defineKind(
  'orders',
  { who: field.ref, lasting: field.flag },
  {
    noun: ['order', 'orders'],
    owner: { who: ['character', 'follower'] },
    players: { sees: ['who', 'lasting'], changes: ['who', 'lasting'], adds: true },
    onePer: ['who'],
    combine: (older, newer) => ({ ...newer, lasting: older.lasting || newer.lasting }),
    labels: { lasting: 'Ongoing' },
  },
);
export type Orders = RecordOf<typeof Orders>;

export const kinds: Kind[] = [LearnedMove, FurtherMove, Orders];
