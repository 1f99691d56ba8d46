import { formatDay, plainNote, type VaultSource } from '../../../engine';
import { notesIn } from './notes';

const TITLE_WORDS = 8;

export const vaultPages: VaultSource = (records) =>
  notesIn(records).map((note) => ({
    key: `/journal?note=${note.id}`,
    folder: 'Notes',
    title: plainNote(note.text).trim().split(/\s+/, TITLE_WORDS).join(' '),
    properties: {
      type: 'note',
      written: formatDay(note.at),
      'shared-by': 'player' in note ? note.player || 'the GM' : undefined,
    },
    sections: [{ note: note.text }],
  }));
