import type { CampaignData } from '../../../engine';
import { emptyHead, type Head, headAfter, holdsEntry, MemoryStore, type Versions } from '../../../engine';
import { DeviceOwner } from '../../../tools';
import { GM_PEER, Peer } from '../records';
import { gmParcel } from './gm-devices';
import { unpacked } from './journal';
import { type Parcel, readParcel } from './parcel';
import { pictureKey } from './pictures';

/** Where the journal ends on the device that wrote its last entry. */
function headOf({ id, entries }: CampaignData): Head {
  return entries.reduce(headAfter, emptyHead(id, entries.at(-1)?.device ?? ''));
}

function recordsOf({ records }: CampaignData): MemoryStore {
  const copy = new MemoryStore();
  for (const record of records) copy.records.set(record.id, record);
  return copy;
}

function isPlayers(campaign: CampaignData): boolean {
  return Boolean(recordsOf(campaign).one(DeviceOwner).player);
}

export interface Comparison {
  /** Whether the copy on this device has entries that the file lacks, and the other way round. */
  ahead: boolean;
  behind: boolean;
  mergeable: boolean;
}

export function compareCopies(here: CampaignData, file: CampaignData): Comparison {
  if (here.entries.length === 0) return { ahead: false, behind: true, mergeable: false };
  const [ours, theirs] = [unpacked(here.entries), unpacked(file.entries)];
  const [ourIds, theirIds] = [ours, theirs].map((entries) => new Set(entries.map(({ id }) => id)));
  const lacking = theirs.filter(({ id }) => !ourIds?.has(id));
  const { has } = headOf(here);
  return {
    ahead: ours.some(({ id }) => !theirIds?.has(id)),
    behind: lacking.length > 0,
    // A merge would pass over an entry that has the device and the tick of another that is here.
    mergeable: !isPlayers(here) && !isPlayers(file) && !lacking.some((entry) => holdsEntry(has, entry)),
  };
}

/** The parcel that a GM's campaign would send to a device that `has` these entries. Nothing if it has them all. */
export function parcelFromCampaign(
  campaign: CampaignData,
  has: Versions,
  format: number,
): Parcel | undefined {
  const recent = unpacked(campaign.entries).filter((entry) => !holdsEntry(has, entry));
  if (recent.length === 0) return undefined;
  const input = { format, head: headOf(campaign), recent, everything: true };
  return readParcel(
    { ...gmParcel(recordsOf(campaign), input), hasPictures: campaign.pictures?.map(pictureKey) },
    format,
  );
}

/** The campaign as a GM's other device should hold it: knowing what this one has, so that its next parcel is short. */
export function forOtherDevice(campaign: CampaignData): CampaignData {
  if (isPlayers(campaign)) return campaign;
  const { device, has } = headOf(campaign);
  const pictures = campaign.pictures?.map(pictureKey);
  const peer: Peer = {
    id: GM_PEER,
    kind: Peer.name,
    campaign: campaign.id,
    device,
    has,
    ...(pictures && { pictures }),
  };
  return { ...campaign, records: [...campaign.records.filter(({ id }) => id !== GM_PEER), peer] };
}
