import * as v from 'valibot';
import { appliedEffects, defineKind, field, type Kind, type RecordOf, tableResultSchema } from '../../engine';

const flag = v.optional(field.flag);
const result = v.optional(tableResultSchema);

/** A test is true if passed, and absent until it is made. */
const today = {
  push: flag,
  handled: flag,
  navigated: flag,
  foraged: flag,
  dry: flag,
  fed: flag,
  lamed: flag,
  sleepless: flag,
  /** What an event multiplies the day's distance by. */
  times: v.optional(field.whole(0, 2)),
  without: v.optional(field.list(field.ref, 1000)),
  weather: result,
  event: result,
  deprivation: result,
};
/** The fields that are cleared each night. */
export const DAILY_FIELDS: string[] = Object.keys(today);

/** What Kuyama adds to a journey: how the party travels, and what has happened so far today. */
export const KuyamaTravel = defineKind(
  'kuyama-trail',
  {
    journey: field.ref,
    pace: v.picklist(['foot', 'mules', 'horse', 'canoe', 'tradeboat']),
    ground: v.picklist(['safe', 'unknown', 'shrouded']),
    /** Added to the weather roll. */
    season: field.whole(0, 2),
    /** Bad terrain. */
    rough: flag,
    /** No navigating or foraging in a shrouded place. */
    charted: flag,
    /** Opens a provision before rations. */
    provision: flag,
    ...today,
    /** The keys of the effects already taken. */
    taken: field.list(field.line, 1000),
    applied: appliedEffects,
    /** A summary of yesterday. */
    news: field.note,
  },
  {
    noun: ['day’s travel', 'days’ travel'],
    scope: 'journey',
    owner: { journey: ['journey'] },
    onePer: ['journey'],
    labels: { taken: 'Effects taken', applied: 'What the effects did', news: 'Yesterday' },
  },
);
export type KuyamaTravel = RecordOf<typeof KuyamaTravel>;

export const kinds: Kind[] = [KuyamaTravel];
