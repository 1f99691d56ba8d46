import * as v from 'valibot';
import * as field from '../../engine/fields';
import { defineKind, type Kind, type RecordOf } from '../../engine/records';

export const WATER_LIMIT = 9999;
const person = v.optional(field.ref);

/** What The Perilous Wilds adds to a journey. */
export const Trek = defineKind(
  'trek',
  {
    journey: field.ref,
    safe: field.flag,
    /** Days on foot that one day covers. */
    pace: v.picklist([1, 1.5, 2]),
    /** How much of that today covers. */
    headway: v.picklist([0, 0.5, 1]),
    barren: field.flag,
    dry: field.flag,
    /** Skins of it, counted only in dry country. */
    water: field.count(0, WATER_LIMIT),
    scout: person,
    navigator: person,
    cook: person,
    forager: person,
    leader: person,
    /** Who is on watch when the night is rolled for. */
    sentry: person,
    hunting: field.flag,
    /** The watch order. Anyone not in it comes last. */
    watch: field.list(field.ref, 500),
  },
  { noun: ['Perilous Wilds journey', 'Perilous Wilds journeys'] },
);
export type Trek = RecordOf<typeof Trek>;

/** A move made since the last camp began, and which of its consequences are taken. */
export const TravelRoll = defineKind(
  'travel-roll',
  {
    journey: field.ref,
    day: field.whole(1, 99_999),
    move: field.ref,
    who: field.ref,
    /** Who rolled, and what. */
    text: field.line,
    band: v.picklist(['hit', 'partial', 'miss']),
    taken: field.list(field.name, 40),
    /** What has come of it so far. */
    news: field.list(field.note, 60),
    /** The rations that careful management can give back. */
    eaten: v.optional(field.whole(0, 99_999_999)),
    /** The HP that a restless night takes back, by sleeper. */
    healed: v.optional(v.record(field.ref, field.whole(0, 999))),
  },
  { noun: ['travel roll', 'travel rolls'] },
);
export type TravelRoll = RecordOf<typeof TravelRoll>;

export const kinds: Kind[] = [Trek, TravelRoll];
