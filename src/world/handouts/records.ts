import * as v from 'valibot';
import { defineKind, field, type Kind, pictureField, type RecordOf } from '../../engine';

/** A picture, a text or both, for the players to look at. */
export const Handout = defineKind(
  'handout',
  {
    title: field.name,
    text: field.note,
    picture: v.optional(pictureField),
    /** The GM's own. */
    notes: field.note,
    /** Given to every player, also to those who join later. */
    everyone: field.flag,
    /** The players that it is given to, by name. */
    players: field.list(field.name, 200),
  },
  {
    noun: ['handout', 'handouts'],
    limit: 1000,
    scope: 'on-demand',
    labels: { everyone: 'Given to all players', players: 'Given to', notes: 'Secret notes' },
    players: {
      sees: ['title', 'text', 'picture'],
      blanks: { notes: '', everyone: false, players: [] },
      access: ({ everyone, players }, player) => (everyone || players.includes(player) ? 'see' : undefined),
    },
  },
);
export type Handout = RecordOf<typeof Handout>;

export const kinds: Kind[] = [Handout];
