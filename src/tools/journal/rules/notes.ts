import { type Action, type Records, refuse } from '../../../engine';
import { DeviceOwner } from '../../campaign/records';
import { type AnyNote, Note, SharedNote } from '../records';

/** The topic of the journal entry that adds a note. The entry's `detail` is the note's id. */
export const NOTE_TOPIC = 'note';

/** Private and shared, oldest first. */
export function notesIn(records: Records): AnyNote[] {
  return [...records.all(Note), ...records.all(SharedNote)].sort((a, b) => (a.id < b.id ? -1 : 1));
}

/** Whether this device's owner wrote it. */
export function isOwnNote(records: Records, note: AnyNote): boolean {
  return !('player' in note) || note.player === records.one(DeviceOwner).player;
}

function requireText(text: string): string {
  return text.trim() || refuse('Write something first.');
}

// No entry quotes the note, so that a removed note is gone from the screen and the export.

export const addNote: Action<{ text: string; at: number }> = (draft, { text, at }) => {
  const { id } = draft.add(Note, { text: requireText(text), at });
  return { text: 'Wrote a note', topic: NOTE_TOPIC, detail: id };
};

export const editNote: Action<{ id: string; text: string }> = (draft, { id, text }) => {
  const change = { text: requireText(text) };
  if (draft.find(SharedNote, id)) draft.update(SharedNote, id, change);
  else draft.update(Note, id, change);
  return { text: 'Changed a note' };
};

export const removeNote: Action<string> = (draft, id) => {
  if (draft.find(SharedNote, id)) draft.remove(SharedNote, id);
  else draft.remove(Note, id);
  return { text: 'Removed a note' };
};

// Rights are declared by kind, so a note that is shared or withdrawn becomes a record of the other kind.

export const shareNote: Action<string> = (draft, id) => {
  const { text, at } = draft.get(Note, id);
  draft.remove(Note, id);
  const shared = draft.add(SharedNote, { text, at, player: draft.one(DeviceOwner).player });
  return { text: 'Shared a note', topic: NOTE_TOPIC, detail: shared.id };
};

export const unshareNote: Action<string> = (draft, id) => {
  const note = draft.get(SharedNote, id);
  if (!isOwnNote(draft, note)) refuse('Only its writer can make a note private.');
  draft.remove(SharedNote, id);
  const { text, at } = note;
  return { text: 'Made a note private', topic: NOTE_TOPIC, detail: draft.add(Note, { text, at }).id };
};
