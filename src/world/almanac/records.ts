import * as v from 'valibot';
import { defineKind, field, type Kind, NOTE_LIMIT, type RecordOf } from '../../engine';

const joined = (a: string, b: string): string =>
  [...new Set([a, b])].filter(Boolean).join('\n\n').slice(0, NOTE_LIMIT);

/** The GM's text about a place. `front` is set on a sign, and `encounters` is a table's id. */
export const AlmanacPage = defineKind(
  'almanac-page',
  {
    place: field.ref,
    details: field.note,
    notes: field.note,
    front: v.optional(field.ref),
    encounters: v.optional(field.ref),
  },
  {
    noun: ['almanac page', 'almanac pages'],
    limit: 5000,
    owner: { place: ['place'] },
    links: { front: ['front'] },
    onePer: ['place'],
    combine: (older, newer) => ({
      ...older,
      ...newer,
      details: joined(older.details, newer.details),
      notes: joined(older.notes, newer.notes),
    }),
    labels: { notes: 'GM’s notes' },
  },
);
export type AlmanacPage = RecordOf<typeof AlmanacPage>;

export const PlaceTag = defineKind(
  'place-tag',
  { place: field.ref, name: field.name, argument: field.name },
  {
    noun: ['place tag', 'place tags'],
    limit: 50_000,
    owner: { place: ['place'] },
    sameAs: ['place', 'name', 'argument'],
    labels: { argument: 'Detail' },
  },
);
export type PlaceTag = RecordOf<typeof PlaceTag>;

export const ENTRY_TYPES = ['discovery', 'danger'] as const;
export type EntryType = (typeof ENTRY_TYPES)[number];

export const PreparedEntry = defineKind(
  'prepared',
  { place: field.ref, sort: v.picklist(ENTRY_TYPES), text: field.note, used: field.flag },
  { noun: ['almanac entry', 'almanac entries'], limit: 20_000, owner: { place: ['place'] } },
);
export type PreparedEntry = RecordOf<typeof PreparedEntry>;

export const kinds: Kind[] = [AlmanacPage, PlaceTag, PreparedEntry];
