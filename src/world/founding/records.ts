import * as v from 'valibot';
import * as field from '../../engine/fields';
import { defineKind, type Kind, type RecordOf } from '../../engine/records';

/** How far the drawing of a map has got. Each thing added passes the turn, and `lead` shifts it. */
export const Guide = defineKind('guide', {
  map: field.ref,
  step: field.whole(0, 6),
  lead: field.whole(-99_999, 99_999),
});
export type Guide = RecordOf<typeof Guide>;

/** What a place is to someone, or what they have heard of it. */
export const Tale = defineKind(
  'tale',
  {
    place: field.ref,
    type: v.picklist(['home', 'work', 'significant', 'rumor']),
    who: field.name,
    text: field.line,
  },
  { limit: 5000 },
);
export type Tale = RecordOf<typeof Tale>;

export const kinds: Kind[] = [Guide, Tale];
