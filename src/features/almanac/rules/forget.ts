import type { Draft } from '../../../engine/draft';
import type { Kind } from '../../../engine/records';
import { Page, PlaceTag, Prepared } from '../records';

/** A place's almanac goes with it. */
export function forgetPlace(draft: Draft, place: string): void {
  for (const kind of [Page, PlaceTag, Prepared] as Kind<Page | PlaceTag | Prepared>[])
    for (const { id } of draft.where(kind, 'place', place)) draft.remove(kind, id);
}
