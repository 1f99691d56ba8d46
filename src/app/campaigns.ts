import { effect, signal, untracked } from '@preact/signals';
import { Campaign } from '../engine';
import {
  CHANNEL,
  type CommitEvent,
  createCampaign,
  isPlayersCampaign,
  openCampaign,
  readCampaigns,
  readLocal,
  records,
  showThrown,
  store,
  writeLocal,
} from '../store';
import { role } from '../ui';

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

/** A campaign that names a player is theirs, and any other that has been played is a GM's. A new one suits both. */
export function fitRoleToCampaign(): void {
  if (isPlayersCampaign(records)) role.value = 'player';
  else if (store.head.length > 1) role.value = 'gm';
}

/** Fits the role whenever another campaign opens. A restart keeps what Settings has chosen. */
export function followCampaignRole(): void {
  // A browser that is killed may lose the role that it was last given, so with none kept it is fitted again.
  let fitted = readLocal('role', '') ? readLocal('campaign', '') : '';
  effect(() => {
    const campaign = store.campaign.value;
    if (!campaign || campaign === fitted) return;
    fitted = campaign;
    untracked(fitRoleToCampaign);
  });
}

/** Keeps this tab in step with the others. */
export function followOtherTabs(): void {
  const refresh = (): void => {
    openAnyCampaign(store.campaign.peek()).catch(showThrown);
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
