import { defineKind, field, type Kind, type RecordOf } from '../../engine';

/** An advanced move, a spell or a choice within a move, in the player's words. */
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

export const kinds: Kind[] = [FurtherMove];
