import { type Entry, formatDay } from '../../engine';
import type { Note } from './records';
import { NOTE_TOPIC } from './rules/notes';

/** A step or a note, as the journal shows it. */
export interface JournalLine {
  /** The note's id, or else the entry's. */
  id: string;
  at: number;
  text: string;
  type: 'step' | 'undone' | 'note';
}

export interface Day {
  title: string;
  lines: JournalLine[];
}

export function noteLine({ id, at, text }: Note): JournalLine {
  return { id, at, text, type: 'note' };
}

/** Undo and redo lines are left out, and a note shows its current text at the place where it was written. */
export function journalLines(entries: readonly Entry[], notes: readonly Note[]): JournalLine[] {
  const byId = new Map<unknown, Note>(notes.map((note) => [note.id, note]));
  return entries
    .filter((entry) => !entry.undoes && !entry.redoes)
    .map(({ id, at, text, topic, detail, undone }) => {
      const note = topic === NOTE_TOPIC && byId.get(detail);
      return note ? noteLine(note) : { id, at, text, type: undone ? 'undone' : 'step' };
    });
}

/** Runs of lines from one day. The order is kept, whatever the clock did. */
export function byDay(lines: readonly JournalLine[]): Day[] {
  const days: Day[] = [];
  for (const line of lines) {
    const title = formatDay(line.at);
    const last = days.at(-1);
    if (last?.title === title) last.lines.push(line);
    else days.push({ title, lines: [line] });
  }
  return days;
}
