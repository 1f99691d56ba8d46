import type { Action, IconName, NoteLink, Outcome, Records } from '../../../engine';
import { capitalised, clamp, joinParts, refuse, storedLink } from '../../../engine';
import { Thread, ThreadTie, type ThreadType } from '../records';

const USUAL_SEGMENTS = 6;

export const THREAD_ICONS: Record<ThreadType, IconName> = {
  question: 'gi:uncertainty',
  rumor: 'gi:tavern-sign',
  promise: 'gi:shaking-hands',
  clock: 'gi:sands-of-time',
};

export function threadPath({ id }: { id: string }): string {
  return `/threads/${id}`;
}

function clockText({ filled, segments }: Thread): string {
  return filled === segments ? 'Time is up' : `${filled} of ${segments}`;
}

/** "Clock · 2 of 6 · Closed". */
export function threadSummary(thread: Thread): string {
  return joinParts(
    capitalised(thread.type),
    thread.type === 'clock' && clockText(thread),
    thread.closed && 'Closed',
  );
}

/** The open threads that are tied to a search item, by its key. */
export function openThreadsAbout(records: Records, key: string): Thread[] {
  return records
    .where(ThreadTie, 'key', key)
    .flatMap(({ thread }) => records.find(Thread, thread) ?? [])
    .filter(({ closed }) => !closed);
}

export const tieThread: Action<{ thread: string; to: NoteLink }> = (draft, { thread, to }) => {
  if (draft.where(ThreadTie, 'thread', thread).some(({ key }) => key === to.key))
    refuse(`It is tied to ${to.name} already.`);
  const { name } = draft.add(ThreadTie, { thread, ...storedLink(to) });
  return { text: `Tied to ${name}: ${draft.get(Thread, thread).text}` };
};

export const untieThread: Action<string> = (draft, id) => {
  const { thread, name } = draft.get(ThreadTie, id);
  draft.remove(ThreadTie, id);
  return { text: `Untied from ${name}: ${draft.get(Thread, thread).text}` };
};

export const addThread: Action<
  { type: ThreadType; text: string; segments?: number; about?: readonly NoteLink[] },
  Outcome & { id: string }
> = (draft, { type, segments = USUAL_SEGMENTS, about = [], ...typed }, chance) => {
  const text = typed.text.trim() || refuse(`Type the ${type} first.`);
  const { id } = draft.add(Thread, { type, text, notes: '', closed: false, segments, filled: 0 });
  for (const to of about) tieThread(draft, { thread: id, to }, chance);
  return { text: `A new ${type}: ${text}`, id };
};

/** A full clock stays open, so that the GM sees that its time is up. */
export const tickClock: Action<{ id: string; by: number }> = (draft, { id, by }) => {
  const before = draft.get(Thread, id);
  const filled = clamp(before.filled + by, 0, before.segments);
  if (filled === before.filled) refuse(`That clock is ${by > 0 ? 'full' : 'empty'}.`);
  return { text: `${clockText(draft.update(Thread, id, { filled }))}: ${before.text}` };
};

export const toggleThreadClosed: Action<string> = (draft, id) => {
  const { closed, text } = draft.update(Thread, id, { closed: !draft.get(Thread, id).closed });
  return { text: `${closed ? 'Closed' : 'Reopened'}: ${text}` };
};

export const removeThread: Action<string> = (draft, id) => {
  const { text } = draft.get(Thread, id);
  draft.remove(Thread, id);
  return { text: `Removed the thread: ${text}` };
};
