import { signal } from '@preact/signals';
import { Campaign, messageOf } from '../engine';
import {
  CHANNEL,
  type CommitEvent,
  createCampaign,
  openCampaign,
  readCampaigns,
  readLocal,
  records,
  showError,
  store,
  writeLocal,
} from '../store';

/** True when this device has held campaigns and the browser has since wiped them. */
export const storageWiped = signal(readLocal('wiped', false));

export function setStorageWiped(value: boolean): void {
  storageWiped.value = value;
  writeLocal('wiped', value);
}

/** Opens this campaign, or else another, or else a new one. A failed read throws, and is never "no campaigns". */
export async function openAnyCampaign(wanted: string): Promise<void> {
  if (wanted) await openCampaign(wanted);
  if (records.holds(Campaign.name)) return;
  const [other] = await readCampaigns();
  if (other) return openCampaign(other.campaign);
  if (readLocal('had-data', false)) setStorageWiped(true);
  await createCampaign();
}

/** Keeps this tab in step with the others. */
export function followOtherTabs(): void {
  const refresh = (): void => {
    openAnyCampaign(store.campaign.peek()).catch((error: unknown) => showError(messageOf(error)));
  };
  new BroadcastChannel(CHANNEL).onmessage = ({ data }: MessageEvent<CommitEvent>) => {
    if (data.status === 'saved') store.hear(data.step);
    else if (data.campaigns.includes(store.campaign.peek())) refresh();
  };
  // A tab that was frozen in the background has missed the other tabs' messages.
  document.addEventListener('visibilitychange', async () => {
    if (document.hidden || !store.campaign.peek()) return;
    if (!(await store.inStep().catch(() => false))) refresh();
  });
}
