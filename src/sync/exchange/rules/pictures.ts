import { type Kind, picturesIn, type Records, visibleValues } from '../../../engine';
import { GM_PEER, Peer, PICTURE_KEY_LENGTH, playerPeerId } from '../records';
import { visibleTo } from './hand-over';
import type { Parcel } from './parcel';
import { mapsOf } from './player-view';

/** How a device says that it has a picture: short, so that a parcel still fits in QR codes. */
export const pictureKey = ({ hash }: { hash: string }): string => hash.slice(0, PICTURE_KEY_LENGTH);

export function seenByPlayer(records: Records, player: string): unknown[] {
  const kinds = records.kinds();
  return visibleTo(records, player).map((record) => visibleValues(kinds.get(record.kind) as Kind, record));
}

/** All that the receiver of a parcel may see, whether or not this parcel repeats it. */
function seenByReceiver(records: Records, parcel: Parcel): unknown[] {
  const kinds = records.kinds();
  if (parcel.type === 'hand-in') return [];
  if (parcel.type === 'gm') return [...kinds.keys()].map((kind) => records.unchecked(kind));
  return [seenByPlayer(records, parcel.player), parcel.mapsDigest && mapsOf(records)];
}

/** The hashes of the pictures that a parcel's receiver may see, and did not have when it last sent one. */
export function picturesLacking(records: Records, parcel: Parcel, everything = false): string[] {
  const peers = parcel.type === 'hand-over' ? parcel.links.map(playerPeerId) : [GM_PEER];
  const held = peers.map((id) => new Set(everything ? [] : records.find(Peer, id)?.pictures));
  return picturesIn(seenByReceiver(records, parcel))
    .filter((picture) => held.some((keys) => !keys.has(pictureKey(picture))))
    .map(({ hash }) => hash);
}
