import * as v from 'valibot';
import type { Draft, Kind, RecordOf, Records } from '../../engine';
import { defineKind, field, NOTE_LIMIT, plainNote, same } from '../../engine';

const STATES = ['planned', 'running', 'ended'] as const;
const LINES_LIMIT = 20_000;

/** One evening of play. `notes` are the GM's preparation, and `day` is set when it starts. */
export const Session = defineKind(
  'session',
  {
    number: field.whole(1, 99_999),
    name: field.name,
    notes: field.note,
    state: v.picklist(STATES),
    day: field.name,
  },
  {
    noun: ['session', 'sessions'],
    limit: 2000,
    scope: 'on-demand',
    // One device may prepare the very session that another starts.
    onePer: ['number'],
    combine: (older, newer) => ({
      ...newer,
      name: newer.name || older.name,
      notes: [...new Set([older.notes, newer.notes])].filter(Boolean).join('\n\n').slice(0, NOTE_LIMIT),
      state: STATES.indexOf(older.state) > STATES.indexOf(newer.state) ? older.state : newer.state,
      day: older.day || newer.day,
    }),
    labels: { name: 'Title', notes: 'Prep notes' },
  },
);
export type Session = RecordOf<typeof Session>;

/** In the order in which a recap tells them. */
const TOPICS = ['story', 'place', 'person', 'treasure', 'death', 'level', 'portent'] as const;

/** What the journal says and what the GM made of it are kept apart, so that an update loses no edit. */
export const RecapLine = defineKind(
  'recap-line',
  {
    /** Its session. */
    owner: field.ref,
    topic: v.picklist(TOPICS),
    /** Names the event in the journal. A line that the GM added has none. */
    source: v.optional(field.ref),
    /** The record that it links to, which may since have gone. */
    about: v.optional(field.ref),
    /** The event in plain text, and whether the players saw it. */
    text: field.note,
    known: field.flag,
    /** The GM's own words, as a note. */
    wording: v.optional(field.note),
    /** Whether the players get it, once the GM has said. */
    shown: v.optional(field.flag),
    dropped: v.optional(v.literal(true)),
  },
  {
    noun: ['recap line', 'recap lines'],
    limit: LINES_LIMIT,
    scope: 'owner',
    owner: { owner: ['session'] },
    onePer: ['owner', 'source'],
    mayRepeat: ({ source }) => !source,
    combine: (older, newer) => ({ ...older, ...newer }),
    labels: { shown: 'For the players', known: 'Seen by the players' },
  },
);
export type RecapLine = RecordOf<typeof RecapLine>;

/** All that players get of a session: plain text, with no link and no id. */
export const SharedRecap = defineKind(
  'shared-recap',
  { session: field.ref, title: field.name, day: field.name, lines: field.list(field.note, LINES_LIMIT) },
  {
    noun: ['players’ recap', 'players’ recaps'],
    limit: 2000,
    scope: 'on-demand',
    owner: { session: ['session'] },
    onePer: ['session'],
    mayRepeat: ({ session }) => !session,
    quiet: true,
    players: { sees: ['title', 'day', 'lines'], blanks: { session: '' }, access: () => 'see' },
    repairLinks(draft, { session }): void {
      if (session) refreshSharedRecap(draft, session);
    },
  },
);
export type SharedRecap = RecordOf<typeof SharedRecap>;

/** What the GM wrote or reworded is secret until they say otherwise. */
export function isSecret({ shown, known, wording }: RecapLine): boolean {
  return !(shown ?? (known && !wording));
}

export function recapOf(records: Records, session: string): RecapLine[] {
  return records
    .where(RecapLine, 'owner', session)
    .filter(({ dropped }) => !dropped)
    .sort((a, b) => TOPICS.indexOf(a.topic) - TOPICS.indexOf(b.topic));
}

export const plainLine = ({ wording, text }: RecapLine): string => (wording ? plainNote(wording) : text);

/** The one source of what is printed, copied and handed over for the players. */
export function playersLines(records: Records, session: string): string[] {
  return recapOf(records, session)
    .filter((line) => !isSecret(line))
    .map(plainLine);
}

/** The players' copy follows the recap, so that a line made secret is in no later hand-over. */
export function refreshSharedRecap(draft: Draft, session: string): void {
  const lines = playersLines(draft, session);
  for (const copy of draft.where(SharedRecap, 'session', session))
    if (!same(copy.lines, lines)) draft.update(SharedRecap, copy.id, { lines });
}

export const kinds: Kind[] = [Session, RecapLine, SharedRecap];
