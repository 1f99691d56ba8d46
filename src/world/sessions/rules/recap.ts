import { type Action, type Draft, type Entry, type Records, refuse } from '../../../engine';
import { playersLines, RecapLine, refreshSharedRecap, Session, SharedRecap } from '../records';
import { entriesOfSession } from './entries';
import { eventsIn, type SessionEvent } from './events';

/** The journal's end, oldest first, back to where `journalForSession` says. */
export interface WithJournal {
  journal: readonly Entry[];
}

interface RecapNews {
  /** Those that have no line yet, or whose line tells them otherwise. */
  fresh: SessionEvent[];
  /** Lines about what has since been taken back. Those that the GM reworded stay. */
  stale: RecapLine[];
}

/** Where the recap is behind the journal, as after a late hand-in. */
export function recapNews(records: Records, session: Session, journal: readonly Entry[]): RecapNews {
  const entries = entriesOfSession(journal, session.number);
  if (!entries) return { fresh: [], stale: [] };
  const events = eventsIn(records, entries);
  const lines = records.where(RecapLine, 'owner', session.id);
  // A person's new name is no news, as it may be one that the players have not heard.
  const isTold = ({ source, topic, text, known }: SessionEvent): boolean =>
    lines.some(
      (line) => line.source === source && line.known === known && (topic === 'person' || line.text === text),
    );
  return {
    fresh: events.filter((event) => !isTold(event)),
    stale: lines.filter(
      ({ source, wording }) => source && !wording && !events.some((event) => event.source === source),
    ),
  };
}

export const updateRecap: Action<WithJournal & { id: string }> = (draft, { id, journal }) => {
  const session = draft.get(Session, id);
  const { fresh, stale } = recapNews(draft, session, journal);
  const held = new Map(draft.where(RecapLine, 'owner', id).map((line) => [line.source, line.id]));
  for (const line of stale) draft.remove(RecapLine, line.id);
  for (const event of fresh) {
    const line = held.get(event.source);
    if (line) draft.update(RecapLine, line, event);
    else draft.add(RecapLine, { owner: id, ...event });
  }
  refreshSharedRecap(draft, id);
  return { text: `Updated the recap of session ${session.number}` };
};

const requireText = (text: string): string => text.trim() || refuse('Write something first.');

export const addRecapLine: Action<{ session: string; text: string; shown?: boolean }> = (
  draft,
  { session, text, shown },
) => {
  const { id, number } = draft.get(Session, session);
  draft.add(RecapLine, {
    owner: id,
    topic: 'story',
    text: '',
    known: false,
    wording: requireText(text),
    shown,
  });
  refreshSharedRecap(draft, id);
  return { text: `Added to the recap of session ${number}` };
};

function changeLine(draft: Draft, id: string, patch: Partial<RecapLine>): void {
  refreshSharedRecap(draft, draft.update(RecapLine, id, patch).owner);
}

/** Emptied, a line from the journal has the journal's words again. */
export const rewordRecapLine: Action<{ id: string; text: string }> = (draft, { id, text }) => {
  const line = draft.get(RecapLine, id);
  const wording = line.source ? text.trim() : requireText(text);
  changeLine(draft, id, { wording: wording && wording !== line.text ? wording : undefined });
  return { text: 'Reworded a line of the recap' };
};

export const showRecapLine: Action<{ id: string; shown: boolean }> = (draft, { id, shown }) => {
  changeLine(draft, id, { shown });
  return { text: shown ? 'A line of the recap is for the players' : 'A line of the recap is secret' };
};

/** A line from the journal is only marked, so that an update does not bring it back. */
export const dropRecapLine: Action<string> = (draft, id) => {
  const { owner, source } = draft.get(RecapLine, id);
  if (source) draft.update(RecapLine, id, { dropped: true });
  else draft.remove(RecapLine, id);
  refreshSharedRecap(draft, owner);
  return { text: 'Dropped a line of the recap' };
};

export const restoreRecapLines: Action<string> = (draft, session) => {
  for (const { id } of draft.where(RecapLine, 'owner', session))
    draft.update(RecapLine, id, { dropped: undefined });
  refreshSharedRecap(draft, session);
  return { text: 'Brought back the dropped lines' };
};

export const shareRecap: Action<{ id: string; shared: boolean }> = (draft, { id, shared }) => {
  const { number, day } = draft.get(Session, id);
  for (const copy of draft.where(SharedRecap, 'session', id)) draft.remove(SharedRecap, copy.id);
  if (!shared) return { text: `Withdrew the recap of session ${number}` };
  draft.add(SharedRecap, { session: id, title: `Session ${number}`, day, lines: playersLines(draft, id) });
  return { text: `Gave the players the recap of session ${number}` };
};
