import { type Action, refuse } from '../../../engine';
import { Note } from '../records';

/** The topic of the journal entry that adds a note. The entry's `detail` is the note's id. */
export const NOTE_TOPIC = 'note';

function requireText(text: string): string {
  return text.trim() || refuse('Write something first.');
}

// No entry quotes the note, so that a removed note is gone from the screen and the export.

export const addNote: Action<{ text: string; at: number }> = (draft, { text, at }) => {
  const { id } = draft.add(Note, { text: requireText(text), at });
  return { text: 'Wrote a note', topic: NOTE_TOPIC, detail: id };
};

export const editNote: Action<{ id: string; text: string }> = (draft, { id, text }) => {
  draft.update(Note, id, { text: requireText(text) });
  return { text: 'Changed a note' };
};

export const removeNote: Action<string> = (draft, id) => {
  draft.remove(Note, id);
  return { text: 'Removed a note' };
};
