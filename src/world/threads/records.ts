import * as v from 'valibot';
import { defineKind, field, type Kind, noteLinkFields, type RecordOf, withChanges } from '../../engine';

export const THREAD_TYPES = ['question', 'rumor', 'promise', 'clock'] as const;
export type ThreadType = (typeof THREAD_TYPES)[number];

export const FEWEST_SEGMENTS = 2;
export const MOST_SEGMENTS = 12;

/** A loose end. Every thread has a clock's fields, so that changing its type loses nothing. */
export const Thread = defineKind(
  'thread',
  {
    type: v.picklist(THREAD_TYPES),
    text: field.line,
    notes: field.note,
    closed: field.flag,
    segments: field.whole(FEWEST_SEGMENTS, MOST_SEGMENTS),
    filled: field.count(0, MOST_SEGMENTS),
  },
  {
    limit: 5000,
    scope: 'on-demand',
    sameAs: ['text'],
    labels: { filled: 'Segments ticked' },
    repair: (thread) => withChanges(thread, { filled: Math.min(thread.filled, thread.segments) }),
  },
);
export type Thread = RecordOf<typeof Thread>;

/** Ties a thread to anything that a note can link to. */
export const ThreadTie = defineKind(
  'thread-tie',
  { thread: field.ref, ...noteLinkFields },
  {
    noun: ['thread’s tie', 'threads’ ties'],
    limit: 20_000,
    scope: 'on-demand',
    owner: { thread: ['thread'] },
    onePer: ['thread', 'key'],
    labels: { key: 'Tied to' },
  },
);
export type ThreadTie = RecordOf<typeof ThreadTie>;

export const kinds: Kind[] = [Thread, ThreadTie];
