import { useEffect, useState } from 'preact/hooks';
import { Campaign, type GameRecord, messageOf } from '../../engine';
import { CHANNEL, campaignName, readCampaigns, records, showError, store } from '../../store';

export interface CampaignListing {
  id: string;
  name: string;
}

/** This device's campaigns by name. It follows every tab's changes. */
export function useCampaigns(): CampaignListing[] {
  const [saved, setSaved] = useState<GameRecord[]>([]);
  useEffect(() => {
    const read = (): void => {
      readCampaigns().then(setSaved, (error: unknown) =>
        showError(`The campaigns could not be listed: ${messageOf(error)}`),
      );
    };
    const channel = new BroadcastChannel(CHANNEL);
    channel.onmessage = read;
    read();
    return () => channel.close();
  }, []);
  const names = new Map(saved.map((record) => [record.campaign, campaignName(record)]));
  names.set(store.campaign.value, campaignName(records.one(Campaign)));
  return [...names]
    .map(([id, name]) => ({ id, name }))
    .sort((a, b) => a.name.localeCompare(b.name) || a.id.localeCompare(b.id));
}
