import * as v from 'valibot';
import { HARMS, INTERVALS, type Interval } from '../../content/kuyama/hazards/hazards';
import { defineKind, field, type Kind, type RecordOf, USAGE_SIZES, withChanges } from '../../engine';

export const FLICKER_LIMIT = 4;
export const DAY_LIMIT = 999;
export const DAMAGE_LIMIT = 9999;

/** A lasting state of a party or a creature, such as a lit torch, a poison or half speed. */
export const Condition = defineKind(
  'condition',
  {
    party: field.ref,
    /** A creature's id. Without one, the whole party. */
    who: v.optional(field.ref),
    name: field.name,
    /** A permanent key for rules to look for, such as `half-speed`, `lost`, `poison` or `light`. */
    effect: v.optional(field.name),
    note: v.optional(field.line),
    /** Days until it ends. */
    days: v.optional(field.whole(1, DAY_LIMIT)),
    /** A usage die, rolled at the end of each interval. */
    die: v.optional(v.picklist(USAGE_SIZES)),
    every: v.optional(v.picklist(Object.keys(INTERVALS) as Interval[])),
    /** For a light: flickers until it goes out. Absent until the first. */
    flickers: v.optional(field.whole(0, FLICKER_LIMIT)),
    harms: v.optional(v.picklist(HARMS)),
    /** Attribute damage so far, or plain damage not yet taken off HP. */
    damage: field.count(0, DAMAGE_LIMIT),
    /** How far it is into its current day. */
    seconds: field.whole(0, INTERVALS.day),
    /** Its die has been rolled at least once. */
    rolled: v.optional(field.flag),
    /** It has ended. It is kept for its damage, or as a light that has gone out. */
    over: v.optional(field.flag),
    /** For exhaustion: whole days of it in a row, and whether today is another. */
    run: v.optional(field.whole(0, 99_999)),
    deprived: v.optional(field.flag),
  },
  {
    limit: 2000,
    owner: { who: ['character', 'follower', 'mouth'], party: ['party'] },
    players: {
      sees: ['party', 'who', 'name', 'effect', 'days', 'die', 'every', 'flickers', 'harms', 'damage', 'over'],
      blanks: { seconds: 0 },
    },
    // Its bearer may have left the party in which it began.
    repairLinks(draft, condition) {
      const bearer = draft.stored(condition.who ?? '');
      if (bearer && 'party' in bearer && !draft.stored(condition.party))
        draft.replace(condition.id, withChanges(condition, { party: String(bearer.party) }));
    },
    sameAs: ['party', 'who', 'name'],
    labels: {
      who: 'Bearer',
      days: 'Days left',
      die: 'Usage die',
      every: 'Interval',
      over: 'Ended',
      seconds: 'Time into its day',
      run: 'Days in a row',
    },
  },
);
export type Condition = RecordOf<typeof Condition>;

/** A light as older versions stored it in a tarot dungeon. It becomes a condition when any light next changes. */
export const LegacyLight = defineKind(
  'tarot-light',
  { name: v.picklist(['Candle', 'Torch', 'Lantern']), left: field.count(0, FLICKER_LIMIT) },
  { noun: ['light', 'lights'], limit: 40 },
);
export type LegacyLight = RecordOf<typeof LegacyLight>;

export const kinds: Kind[] = [Condition, LegacyLight];
