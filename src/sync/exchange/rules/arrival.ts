import { MemoryStore, type Records } from '../../../engine';
import { DeviceOwner } from '../../../tools';
import { type Choices, type Preview, previewOf } from './accept';
import { homeOf } from './ledger';
import type { Parcel } from './parcel';

export interface Arrival extends Preview {
  /** Accepting makes this a player's device. */
  seats: boolean;
  /** It goes into a new campaign, so as not to mix with a GM's. */
  apart: boolean;
}

/** What a parcel would do on this device. `played` is whether the open campaign holds anything. */
export function arrivalOf(
  records: Records,
  parcel: Parcel,
  device: { player: boolean; played: boolean },
  choices: Choices = {},
): Arrival {
  const own = parcel.from === homeOf(records);
  const seats = parcel.hand === 'over' && !device.player && !own;
  const apart = seats && device.played && !records.one(DeviceOwner).player;
  const preview = previewOf(apart ? new MemoryStore() : records, parcel, choices);
  if (parcel.hand === 'in' && device.player && !own)
    preview.refusal = `${parcel.player} made this parcel for the GM, and this is a player’s device.`;
  return { ...preview, seats, apart };
}
