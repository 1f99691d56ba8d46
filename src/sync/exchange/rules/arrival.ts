import { MemoryStore, type Records } from '../../../engine';
import { DeviceOwner } from '../../../tools';
import { type AcceptInput, previewOf } from './accept';

export type Arrival = ReturnType<typeof previewOf> & {
  /** Accepting makes this a player's device. */
  becomesPlayers?: boolean;
  /** It goes into a new campaign, so as not to mix with a GM's. */
  apart?: boolean;
};

/** What a parcel would do on this device. `played` is whether the open campaign holds anything. */
export function arrivalOf(
  records: Records,
  input: AcceptInput,
  device: { player: boolean; played: boolean },
): Arrival {
  const { parcel, head } = input;
  if (parcel.device === head.device) return previewOf(records, input);
  if (parcel.type !== 'hand-over' && device.player) {
    const sender =
      parcel.type === 'hand-in' ? `${parcel.player} made this parcel for the GM` : 'This parcel is for a GM';
    return { refusal: `${sender}, and this is a player’s device.` };
  }
  const becomesPlayers = parcel.type === 'hand-over' && !device.player;
  const apart = becomesPlayers && device.played && !records.one(DeviceOwner).player;
  const empty = new MemoryStore();
  const preview = apart
    ? previewOf(empty, { parcel, head: empty.head, recent: [] })
    : previewOf(records, input);
  return { ...preview, becomesPlayers, apart };
}
