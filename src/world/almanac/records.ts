import * as v from 'valibot';
import * as field from '../../engine/fields';
import { defineKind, type Kind, type RecordOf } from '../../engine/records';

/** What is written about a place. A sign names its front here, and a region its table of encounters. */
export const Page = defineKind(
  'almanac-page',
  {
    place: field.ref,
    details: field.note,
    notes: field.note,
    front: v.optional(field.ref),
    encounters: v.optional(field.ref),
  },
  { noun: ['almanac page', 'almanac pages'], limit: 5000 },
);
export type Page = RecordOf<typeof Page>;

export const PlaceTag = defineKind(
  'place-tag',
  { place: field.ref, name: field.name, argument: field.name },
  { noun: ['place tag', 'place tags'], limit: 50_000 },
);
export type PlaceTag = RecordOf<typeof PlaceTag>;

export const SORTS = ['discovery', 'danger'] as const;
export type Sort = (typeof SORTS)[number];

export const Prepared = defineKind(
  'prepared',
  { place: field.ref, sort: v.picklist(SORTS), text: field.note, used: field.flag },
  { noun: ['almanac entry', 'almanac entries'], limit: 20_000 },
);
export type Prepared = RecordOf<typeof Prepared>;

export const Front = defineKind(
  'front',
  { name: field.name, doom: field.line },
  { noun: ['front', 'fronts'], limit: 200 },
);
export type Front = RecordOf<typeof Front>;

export const Portent = defineKind(
  'portent',
  { front: field.ref, text: field.line, passed: field.flag },
  { noun: ['portent', 'portents'], limit: 5000 },
);
export type Portent = RecordOf<typeof Portent>;

export const kinds: Kind[] = [Page, PlaceTag, Prepared, Front, Portent];
