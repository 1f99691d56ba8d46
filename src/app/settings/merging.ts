import { type CampaignData, seededChance } from '../../engine';
import { FORMAT, records, store } from '../../store';
import { type Accepted, accept, compareCopies, journalToAccept, parcelFromCampaign } from '../../sync';

// Loaded only for a restore, so that making a backup depends on no feature's code.

export { compareCopies };

/** Merges another copy of the open campaign into it. Gives nothing if that copy has nothing new. */
export async function mergeCampaign(copy: CampaignData): Promise<Accepted | undefined> {
  await records.loadAll();
  const { head } = store;
  const parcel = parcelFromCampaign(copy, head.has, FORMAT);
  if (!parcel) return undefined;
  const recent = await store.journal(journalToAccept(records, parcel, head));
  // Another tab has played meanwhile.
  if (head !== store.head) return mergeCampaign(copy);
  return store.play(accept, { parcel, head, recent }, seededChance(''));
}
