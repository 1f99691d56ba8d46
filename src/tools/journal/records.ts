import { defineKind, field, type Kind, type RecordOf } from '../../engine';

/** When it was written, for display alone. */
const at = field.whole(0, 8.64e15);

/** It stays with the GM's devices, or with the player's. */
export const Note = defineKind('note', { text: field.note, at }, { scope: 'on-demand' });
export type Note = RecordOf<typeof Note>;

/** A note that the whole table reads. `player` wrote it, and is empty for the GM. */
export const SharedNote = defineKind(
  'shared-note',
  { text: field.note, at, player: field.name },
  {
    noun: ['shared note', 'shared notes'],
    scope: 'on-demand',
    players: {
      sees: ['text', 'at', 'player'],
      changes: ['text'],
      adds: true,
      access: (note, player) => (note.player === player ? 'change' : 'see'),
    },
  },
);
export type SharedNote = RecordOf<typeof SharedNote>;

export type AnyNote = Note | SharedNote;

/** The `detail` of a step that accepted a parcel: who sent it and, on a player's device, what else they saw change. */
export type ParcelDetail = string | { from: string; seen: string[] };

export const kinds: Kind[] = [Note, SharedNote];
