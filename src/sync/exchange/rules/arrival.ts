import { Campaign, editSingleton, MemoryStore, type Records } from '../../../engine';
import { DeviceOwner } from '../../../tools';
import { type Accepted, type AcceptInput, isOwnParcel, previewOf } from './accept';
import { waitingClashes } from './clashes';
import type { Parcel } from './parcel';
import { summaryLines } from './words';

/** More changes than this are summed up. */
const LINES_AT_A_GLANCE = 12;

export interface Arrival extends Pick<Accepted, 'from' | 'lines' | 'remarks'> {
  /** Stands for `lines` where they are many. */
  summary?: string[];
  /** How many new clashes will wait. */
  clashes: number;
  /** Accepting makes this a player's device. */
  becomesPlayers: boolean;
  /** The name of the new campaign that it goes into, so as not to mix with a GM's. */
  apart?: string;
}

function campaignNameIn(parcel: Parcel): string {
  const sent = parcel.type === 'hand-over' ? parcel.records : [];
  return String(sent.find(({ id }) => id === Campaign.name)?.name || 'New campaign');
}

function previewApart(parcel: Parcel, name: string): ReturnType<typeof previewOf> {
  const fresh = new MemoryStore();
  fresh.act(editSingleton(Campaign, { name }, ''), undefined);
  return previewOf(fresh, { parcel, head: fresh.head, recent: fresh.journal });
}

/** What a parcel would do on this device. `played` is whether the open campaign holds anything. */
export function arrivalOf(
  records: Records,
  input: AcceptInput,
  device: { player: boolean; played: boolean },
): Arrival | { refusal: string } {
  const { parcel, head } = input;
  const own = isOwnParcel(records, parcel, head);
  if (!own && parcel.type !== 'hand-over' && device.player) {
    const sender =
      parcel.type === 'hand-in' ? `${parcel.player} made this parcel for the GM` : 'This parcel is for a GM';
    return { refusal: `${sender}, and this is a player’s device.` };
  }
  const becomesPlayers = !own && parcel.type === 'hand-over' && !device.player;
  const apart =
    becomesPlayers && device.played && !records.one(DeviceOwner).player ? campaignNameIn(parcel) : undefined;
  const preview = apart ? previewApart(parcel, apart) : previewOf(records, input);
  if ('refusal' in preview) return preview;
  const { from, lines, remarks, after } = preview;
  return {
    from,
    lines,
    remarks,
    summary: lines.length > LINES_AT_A_GLANCE ? summaryLines(after, after.differences()) : undefined,
    clashes: waitingClashes(after, head.device).filter(({ id }) => preview.clashes.includes(id)).length,
    becomesPlayers,
    apart,
  };
}
