import { type Entry, formatDay, LIVE_TOPIC, markUndone, withNested } from '../../engine';
import { DeviceOwner, PlayerLink } from '../campaign/records';
import type { AnyNote } from './records';
import { NOTE_TOPIC } from './rules/notes';

/** A step or a note, as the journal shows it. */
export interface JournalLine {
  /** The note's id, or else the entry's. */
  id: string;
  at: number;
  text: string;
  type: 'step' | 'undone' | 'note';
  /** Whose it was, if it came from another device: "Ann". */
  from?: string;
  /** A note that the whole table reads. */
  shared?: true;
}

export interface Day {
  title: string;
  lines: JournalLine[];
}

export function noteLine(note: AnyNote): JournalLine {
  const { id, at, text } = note;
  const line: JournalLine = { id, at, text, type: 'note' };
  return 'player' in note ? { ...line, shared: true, from: note.player || 'the GM' } : line;
}

const isText = (value: unknown): value is string => typeof value === 'string';

function parcelOf({ detail }: Entry): { from: string; seen: string[] } {
  const { from = detail, seen } = Object(detail);
  return {
    from: isText(from) ? from : 'another device',
    seen: Array.isArray(seen) ? seen.filter(isText) : [],
  };
}

/** A step that only readies a parcel. */
function isBookkeeping({ fixed, received, changes }: Entry): boolean {
  return (
    !!fixed && !received && changes.every(({ kind }) => kind === PlayerLink.name || kind === DeviceOwner.name)
  );
}

/**
 * Takes entries oldest first. Those that came in a parcel stand before the step that accepted it.
 * Undo and redo lines are left out, and a note shows its current text at the place where it was written.
 */
export function journalLines(entries: readonly Entry[], notes: readonly AnyNote[]): JournalLine[] {
  const byId = new Map<unknown, AnyNote>(notes.map((note) => [note.id, note]));
  // A hand-in that both of a GM's devices accepted is held twice.
  const once = new Map(withNested(entries).map((entry) => [entry.id, { ...entry, undone: false }]));
  const all = markUndone([...once.values()]);
  const acceptedBy = new Map(
    all.flatMap((step) => [...(step.received ?? []), ...(step.handedIn ?? [])].map(({ id }) => [id, step])),
  );
  return all
    .filter(
      (entry) =>
        (entry.text || entry.topic === LIVE_TOPIC) && !entry.undoes && !entry.redoes && !isBookkeeping(entry),
    )
    .flatMap((entry) => {
      const { id, at, text, topic, detail, undone, changes } = entry;
      const step = acceptedBy.get(id);
      // A step that was handed in has no topic.
      const note = byId.get(
        topic === NOTE_TOPIC ? detail : step?.handedIn && changes.find(({ before }) => !before)?.id,
      );
      const line: JournalLine = note
        ? noteLine(note)
        : { id, at, text, type: undone || step?.undone ? 'undone' : 'step' };
      // What came over the link stands for itself.
      const own = topic === LIVE_TOPIC ? [] : [line];
      if (step) return own.map((one) => ({ from: parcelOf(step).from, ...one }));
      const { from, seen } = parcelOf(entry);
      const others = (entry.covers ? seen : []).map(
        (change, place): JournalLine => ({ id: `${id}/${place}`, at, text: change, type: 'step', from }),
      );
      return [...others, ...own];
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
