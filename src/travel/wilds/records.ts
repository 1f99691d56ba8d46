import * as v from 'valibot';
import { defineKind, field, type Kind, type RecordOf } from '../../engine';

export const WATER_LIMIT = 9999;
const role = v.optional(field.ref);

/** What The Perilous Wilds adds to a journey. */
export const WildsTravel = defineKind(
  'trek',
  {
    journey: field.ref,
    safe: field.flag,
    /** Days on foot that one day covers. */
    pace: v.picklist([1, 1.5, 2]),
    /** The fraction of `pace` that today covers. */
    headway: v.picklist([0, 0.5, 1]),
    barren: field.flag,
    dry: field.flag,
    /** Skins of water, counted only in dry country. */
    water: field.count(0, WATER_LIMIT),
    scout: role,
    navigator: role,
    cook: role,
    forager: role,
    leader: role,
    /** Who rolls for the night's watch. */
    sentry: role,
    hunting: field.flag,
    /** The watch order. Anyone not in it comes last. */
    watch: field.list(field.ref, 500),
  },
  {
    noun: ['Perilous Wilds journey', 'Perilous Wilds journeys'],
    owner: { journey: ['journey'] },
    onePer: ['journey'],
    labels: { watch: 'Watch order', water: 'Skins of water' },
  },
);
export type WildsTravel = RecordOf<typeof WildsTravel>;

/** A move made on a journey, and which of its effects are taken. */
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
    /** What its effects have done so far, as sentences. */
    news: field.list(field.note, 60),
    /** It was still unused when its day or journey ended. */
    kept: v.optional(field.flag),
    /** The rations eaten, which is the most that Manage Provisions can save. */
    eaten: v.optional(field.whole(0, 99_999_999)),
    /** The HP that a restless night takes back, by creature id. */
    healed: v.optional(v.record(field.ref, field.whole(0, 999))),
  },
  { noun: ['travel roll', 'travel rolls'], scope: 'journey', owner: { journey: ['journey'] } },
);
export type TravelRoll = RecordOf<typeof TravelRoll>;

export const kinds: Kind[] = [WildsTravel, TravelRoll];
