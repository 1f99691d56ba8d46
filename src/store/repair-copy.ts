import { type Action, everyRecord, type Head, nextEntryId, repairLinks } from '../engine';
import { checksum } from './checksum';
import { isPlayersCampaign } from './players-campaign';

/** Restores every rule in a campaign that was restored or migrated. The same repair on two devices must count once. */
export const repairCopy: Action<Head> = (draft, head) => {
  const text = 'Corrected values that broke the rules';
  repairLinks(draft, everyRecord(draft));
  if (isPlayersCampaign(draft)) {
    // It is not handed in, as the GM's device makes its own.
    draft.endMerge();
    return { text, marks: { fixed: true } };
  }
  // Two copies of one journal make the very same entry.
  const journal = checksum(head.last);
  return { text, marks: { fixed: true, id: nextEntryId(head, journal), device: `repair-${journal}` } };
};
