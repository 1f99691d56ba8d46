import type { Draft, Records, Versions } from '../../../engine';
import { type Entry, endOfReplay, holdsAll, holdsEntry, inOrder, refuse, withNested } from '../../../engine';
import { PlayerLink } from '../../../tools';
import { GM_PEER, Peer } from '../records';
import { asSent, type Journal, type JournalEnd, unpacked } from './journal';
import { mergeEntries } from './merge-entries';
import type { GmParcel } from './parcel';
import { refuseUnlessGms, tableOf } from './players';
import { ALREADY_READ, type Taken } from './taken';

export function journalForGmParcel(records: Records, everything = false): JournalEnd {
  const has = (!everything && records.find(Peer, GM_PEER)?.has) || {};
  return (entry) => holdsEntry(has, entry);
}

/** From a GM's device to their other one: the entries that it lacked when it last sent a parcel. */
export function gmParcel(
  records: Records,
  input: Journal & { format: number; everything?: boolean; since?: Versions },
): GmParcel {
  const { format, head, recent, everything } = input;
  refuseUnlessGms(records);
  const since = input.since ?? ((!everything && records.find(Peer, GM_PEER)?.has) || {});
  const isSent = (kind: string): boolean => records.kinds().get(kind)?.bookkeeping !== 'device';
  const entries = unpacked(recent)
    .filter((entry) => !holdsEntry(since, entry))
    .map((entry) => ({ ...entry, changes: entry.changes.filter(({ kind }) => isSent(kind)) }));
  const table = tableOf(records, head.campaign);
  return asSent({ format, type: 'gm', table, device: head.device, has: head.has, since, entries });
}

const lacking = ({ entries }: GmParcel, has: Journal['head']['has']): Entry[] =>
  entries.filter((entry) => !holdsEntry(has, entry)).sort(inOrder);

export function journalToAcceptGmParcel(parcel: GmParcel, has: Journal['head']['has']): JournalEnd {
  const replayed = endOfReplay(lacking(parcel, has));
  return (entry) => replayed(entry) && holdsEntry(parcel.has, entry);
}

export function isOurTable(records: Records, campaign: string, table: string): boolean {
  return table === campaign || records.where(PlayerLink, 'table', table).length > 0;
}

export function acceptGmParcel(draft: Draft, parcel: GmParcel, { head, recent }: Journal): Taken {
  refuseUnlessGms(draft);
  // A copy that was kept beside its original has another id, and shares its first entries.
  const related = Object.keys(parcel.has).some((device) => device in head.has);
  if (!related && !isOurTable(draft, head.campaign, parcel.table))
    refuse('This parcel is from another campaign. Open that one, or have the whole campaign sent.');
  const incoming = lacking(parcel, head.has);
  const known = draft.find(Peer, GM_PEER);
  if (incoming.length === 0 && known?.device === parcel.device && holdsAll(known.has, parcel.has))
    refuse(ALREADY_READ);
  if (!holdsAll(head.has, parcel.since))
    refuse(
      'This parcel holds only the latest changes, and this device lacks earlier ones. Have the whole campaign sent.',
    );
  for (const { kind } of withNested(incoming).flatMap(({ changes }) => changes)) {
    if (!draft.kinds().has(kind))
      refuse('This parcel is from a newer Rushlight. Update this one, then read it again.');
  }
  draft.put(Peer, GM_PEER, { device: parcel.device, has: parcel.has, pictures: parcel.hasPictures });
  mergeEntries(draft, {
    sides: [
      { device: head.device, from: 'the GM’s other device' },
      { device: parcel.device, from: 'the GM’s other device' },
    ],
    recent,
    incoming,
    unseen: unpacked(recent).filter((entry) => !holdsEntry(parcel.has, entry)),
  });
  // Undoing it would take the other device's work away there too.
  return { from: 'your other device', lines: [], marks: { received: incoming, fixed: true } };
}
