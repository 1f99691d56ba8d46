import { seededChance } from '../../engine';
import { backupText, type CampaignData, FORMAT, gatherCampaign, records, store } from '../../store';
import { prepareToAccept } from './client';
import { type Accepted, accept } from './rules/accept';
import { forOtherDevice, parcelFromCampaign } from './rules/whole-campaign';

/** The open campaign as a backup, for a GM's other device. */
export async function wholeCampaignFile(name: string): Promise<File> {
  const campaign = forOtherDevice(await gatherCampaign(store, store.campaign.peek()));
  return new File([await backupText({ at: Date.now(), campaigns: [campaign] })], name, { type: 'text/plain' });
}

/** Merges another copy of the open campaign into it. Gives nothing if that copy has nothing new. */
export async function mergeCampaign(copy: CampaignData): Promise<Accepted | undefined> {
  await records.loadKinds();
  const parcel = parcelFromCampaign(copy, store.head.has, FORMAT);
  return parcel && store.play(accept, await prepareToAccept(parcel), seededChance(''));
}
