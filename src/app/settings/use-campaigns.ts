import { useEffect, useState } from 'preact/hooks';
import { Campaign, messageOf } from '../../engine';
import { CHANNEL, campaignName, readCampaigns, readEntries, records, showError, store } from '../../store';

export interface CampaignListing {
  id: string;
  name: string;
  /** When its last step was made. It tells apart two of one name. */
  played?: number;
}

async function readListings(): Promise<CampaignListing[]> {
  const listings = (await readCampaigns()).map(async (record) => {
    const [last] = await readEntries(record.campaign, { limit: 1 });
    return { id: record.campaign, name: campaignName(record), played: last?.at };
  });
  return Promise.all(listings);
}

/** This device's campaigns by name. It follows every tab's changes. */
export function useCampaigns(): CampaignListing[] {
  const [saved, setSaved] = useState<CampaignListing[]>([]);
  useEffect(() => {
    const read = (): void => {
      readListings().then(setSaved, (error: unknown) =>
        showError(`The campaigns could not be listed: ${messageOf(error)}`),
      );
    };
    const channel = new BroadcastChannel(CHANNEL);
    channel.onmessage = read;
    read();
    return () => channel.close();
  }, []);
  const open = { id: store.campaign.value, name: campaignName(records.one(Campaign)) };
  return [...saved.filter(({ id }) => id !== open.id), open].sort(
    (a, b) => a.name.localeCompare(b.name) || a.id.localeCompare(b.id),
  );
}
