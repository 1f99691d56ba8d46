import { activeParty, Character } from '../../../characters';
import type { Action, GameRecord, Kind, Records } from '../../../engine';
import {
  accessTo,
  changeablePart,
  type Entry,
  fieldsIn,
  grouped,
  holdsAll,
  holdsEntry,
  type Patch,
  pick,
  refuse,
  seededChance,
  type Versions,
  visibleValues,
  withNested,
} from '../../../engine';
import { Peer, playerPeerId } from '../records';
import { marksTaken } from './format-1/gm';
import { asSent, type Journal, type JournalEnd, unpacked } from './journal';
import { type FilteredPatch, type HandOver, RECORD_LIMIT } from './parcel';
import { foodOf, mapsOf, othersOf } from './player-view';
import { linksOf, refuseUnlessGms, saveLink, versionsFor } from './players';

// The entries matter only if the GM loses them, to a restore, and the player brings them back. So the oldest may be left out.
const ENTRIES_SENT = 100;
const ENTRIES_SEARCHED = 1000;

export const digestOf = (value: unknown): string =>
  seededChance(JSON.stringify(value)).fraction().toString(36).slice(2, 10);

/** The kinds of which a player's device holds the GM's copy. */
export const isHandedOver = (kind: Kind | undefined): boolean =>
  !!kind?.players && !kind.players.handedInOnly;

export function visibleTo(records: Records, player: string): GameRecord[] {
  return [...records.kinds().values()]
    .flatMap((kind) => (isHandedOver(kind) ? records.all(kind) : []))
    .filter((record) => accessTo(records, record, player));
}

type PeerView = Pick<Peer, 'view' | 'maps'>;

/** What the player's device is known to have, if this device has all of that too. */
function peerOf(records: Records, player: string, has: Versions, told?: PeerView): PeerView | undefined {
  const peers = told
    ? [told]
    : linksOf(records, player).map(({ id }) => records.find(Peer, playerPeerId(id)));
  const [peer] = peers;
  return peers.length === 1 && peer?.view && holdsAll(has, peer.view) ? peer : undefined;
}

export function journalForHandOver(
  records: Records,
  player: string,
  has: Versions,
  peer?: PeerView,
): JournalEnd {
  const view = peerOf(records, player, has, peer)?.view;
  let searched = 0;
  return (entry) => (view ? holdsEntry(view, entry) : ++searched > ENTRIES_SEARCHED);
}

/** Whether a patch may have shown the player records that it does not touch, as giving them a character does. */
function movesOthers(records: Records, patch: Patch): boolean {
  const kinds = [...records.kinds().values()].filter(isHandedOver);
  const owns = kinds.some(({ owner = {} }) =>
    Object.values(owner).some((names) => names?.includes(patch.kind)),
  );
  const owner = records.kinds().get(patch.kind)?.owner ?? {};
  return owns && fieldsIn(patch).some((field) => field === 'player' || field in owner);
}

/** No earlier text is in it, as that may be something that the GM took back. */
function filtered(records: Records, patch: Patch, player: string): FilteredPatch | undefined {
  const kind = records.kinds().get(patch.kind);
  const record = patch.after
    ? records.stored(patch.id)
    : ({ ...patch.before, id: patch.id, kind: patch.kind } as GameRecord);
  const part = isHandedOver(kind) && changeablePart(kind, patch);
  if (!part || !kind || !record || accessTo(records, record, player) !== 'change') return undefined;
  if (!part.after) return records.stored(patch.id) ? undefined : { ...part, before: {} };
  const counts = Object.keys(kind.counts);
  const also = part.before ? fieldsIn(part).filter((field) => !counts.includes(field)) : [];
  return {
    ...part,
    before: part.before && pick(part.before, counts),
    after: pick(part.after, counts),
    ...(also.length > 0 && { also }),
  };
}

export interface HandOverInput extends Journal {
  format: number;
  player: string;
  maps?: boolean;
  /** For a device that has nothing, or less than it once had. */
  everything?: boolean;
  /** What the device has, where the link knows better than its last hand-in. */
  peer?: PeerView;
}

/** Links the player's device. It is a step of its own, so that the parcel can count it as sent. */
export const linkPlayer: Action<string> = (draft, player) => {
  refuseUnlessGms(draft);
  const links = linksOf(draft, player);
  if (!player || draft.where(Character, 'player', player).length + links.length === 0)
    refuse(`${player || 'That player'} has no characters to hand over.`);
  for (const id of links.length > 0 ? links.map((link) => link.id) : [undefined]) saveLink(draft, id, player);
  return { text: `Handed over to ${player}`, marks: { fixed: true } };
};

/** From the GM to a player who has been linked. */
export function handOver(
  records: Records,
  { format, player, head, recent, ...options }: HandOverInput,
): HandOver {
  const links = linksOf(records, player);
  const [{ table } = refuse(`${player} has no device yet.`)] = links;
  const linkIds = links.map(({ id }) => id);
  const peer = options.everything ? undefined : peerOf(records, player, head.has, options.peer);
  const lacking = unpacked(recent).filter((entry) => !holdsEntry(peer?.view ?? {}, entry));
  const patches = withNested(lacking).flatMap(({ changes }) => changes);
  const touched = new Set(patches.map(({ id }) => id));
  const whole = !peer || patches.some((patch) => movesOthers(records, patch));
  const visible = visibleTo(records, player);
  if (visible.length > RECORD_LIMIT)
    refuse(`A parcel holds at most ${grouped(RECORD_LIMIT)} characters, items and moves.`);
  const isSent = (record: GameRecord): boolean => whole || touched.has(record.id);

  const theirs = records.where(Character, 'player', player);
  const active = activeParty(records)?.id;
  const party = (theirs.find((one) => one.party === active) ?? theirs.at(-1))?.party;
  const maps = options.maps ? mapsOf(records) : undefined;
  const mapsDigest = maps && digestOf(maps);
  return asSent({
    format,
    type: 'hand-over',
    table,
    player,
    links: linkIds,
    device: head.device,
    has: versionsFor(head.has, linkIds),
    since: whole ? {} : (peer?.view ?? {}),
    entries: lacking
      .map(({ id, device, tick, at, changes }: Entry) => ({
        id,
        device,
        tick,
        at,
        changes: changes.flatMap((patch) => filtered(records, patch, player) ?? []),
      }))
      .filter(({ changes }) => changes.length > 0)
      .slice(-ENTRIES_SENT),
    records: visible.filter(isSent).map((record) => ({
      id: record.id,
      kind: record.kind,
      ...visibleValues(records.kinds().get(record.kind) as Kind, record),
    })),
    unchanged: visible.filter((record) => !isSent(record)).map(({ id }) => id),
    food: foodOf(records, party ?? active),
    others: othersOf(records, party, player),
    maps: mapsDigest === peer?.maps ? undefined : maps,
    mapsDigest,
    format1: marksTaken(records, linkIds),
  });
}
