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

export const KEPT_LIMIT = 100;

/** A result of an earlier day that was not used, with the keys of the effects taken from it. */
const keptResult = v.object({
  day: field.whole(1, 99_999),
  roll: v.picklist(['event', 'deprivation']),
  result: tableResultSchema,
  taken: field.list(field.line, 1000),
});
export type KeptResult = v.InferOutput<typeof keptResult>;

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
    kept: v.optional(field.list(keptResult, KEPT_LIMIT)),
    /** A summary of yesterday. */
    news: field.note,
  },
  {
    noun: ['day’s travel', 'days’ travel'],
    scope: 'journey',
    owner: { journey: ['journey'] },
    onePer: ['journey'],
    labels: {
      taken: 'Effects taken',
      applied: 'What the effects did',
      kept: 'Unused results',
      news: 'Yesterday',
    },
  },
);
export type KuyamaTravel = RecordOf<typeof KuyamaTravel>;

export const kinds: Kind[] = [KuyamaTravel];
