import * as v from 'valibot';
import { defineKind, field, type Kind, type RecordOf } from '../../engine';

const FIELDS = ['character', 'choice', 'picked', 'item'] as const;

/** What a character chose for one part of a move, such as their deity's domain. */
export const ClassChoice = defineKind(
  'class-choice',
  {
    character: field.ref,
    /** The id of a `ChoiceField`. */
    choice: field.ref,
    /** The options taken, or the one text typed. */
    picked: field.list(field.line, 20),
    /** The item that it made: a signature weapon. It may since have been lost. */
    item: v.optional(field.ref),
  },
  {
    noun: ['class choice', 'class choices'],
    scope: 'character',
    owner: { character: ['character'] },
    players: { sees: FIELDS, changes: FIELDS, adds: true },
    onePer: ['character', 'choice'],
    labels: { picked: 'Chosen' },
  },
);
export type ClassChoice = RecordOf<typeof ClassChoice>;

export const kinds: Kind[] = [ClassChoice];
