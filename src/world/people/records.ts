import * as v from 'valibot';
import { defineKind, field, type Kind, noteLinkFields, pictureField, type RecordOf } from '../../engine';

/** One of the GM's characters. */
export const Person = defineKind(
  'person',
  {
    name: field.name,
    role: field.line,
    traits: field.line,
    instinct: field.line,
    knack: field.line,
    notes: field.note,
    picture: v.optional(pictureField),
    met: v.optional(field.flag),
    dead: v.optional(field.flag),
    /** A place, a follower and a group of foes. Each may have been removed since. */
    home: v.optional(field.ref),
    follower: v.optional(field.ref),
    foe: v.optional(field.ref),
  },
  { noun: ['person', 'people'], limit: 5000, scope: 'on-demand', sameAs: ['name'] },
);
export type Person = RecordOf<typeof Person>;

/** What a person has to do with anything that a note can link to. */
export const Tie = defineKind(
  'tie',
  { person: field.ref, ...noteLinkFields, text: field.line },
  { limit: 20_000, scope: 'on-demand', owner: { person: ['person'] }, labels: { key: 'Tied to' } },
);
export type Tie = RecordOf<typeof Tie>;

export const kinds: Kind[] = [Person, Tie];
