import * as v from 'valibot';
import { defineKind, field, type Kind, type RecordOf } from '../../engine';

export const DISTANCE_LIMIT = 9999;

export const Journey = defineKind(
  'journey',
  {
    party: field.ref,
    /** The destination's name. */
    name: field.name,
    /** The places on the map that it runs between, if any. */
    from: v.optional(field.ref),
    to: v.optional(field.ref),
    procedure: v.picklist(['wilds', 'kuyama']),
    day: field.whole(1, 99_999),
    /** Days on foot, or under Kuyama kilometres. A `total` of 0 is a journey with no set end. */
    left: field.amount(0, DISTANCE_LIMIT),
    total: field.amount(0, DISTANCE_LIMIT),
    over: field.flag,
  },
  {
    owner: { party: ['party'] },
    // A party is on one journey at a time: the newest.
    repairLinks(draft, { party, over }): void {
      if (over) return;
      const ongoing = draft.where(Journey, 'party', party).filter((journey) => !journey.over);
      for (const { id } of ongoing.slice(0, -1)) draft.update(Journey, id, { over: true });
    },
    labels: { name: 'Destination', left: 'Distance left', total: 'Whole distance', over: 'Ended' },
  },
);
export type Journey = RecordOf<typeof Journey>;

export const kinds: Kind[] = [Journey];
