import type { Versions } from '../../engine';
import { everyRecord, holdsAll, holdsEntry, LIVE_TOPIC, Refusal, same } from '../../engine';
import { FORMAT } from '../../store';
import { PlayerLink } from '../../tools';
import { GM_PEER, Peer } from '../exchange/records';
import { journalToAccept } from '../exchange/rules/accept';
import { TICKS_AHEAD } from '../exchange/rules/accept-hand-in';
import { acceptLive } from '../exchange/rules/accept-live';
import { gmParcel } from '../exchange/rules/gm-devices';
import { handIn } from '../exchange/rules/hand-in';
import { handOver, journalForHandOver } from '../exchange/rules/hand-over';
import { type JournalEnd, WHOLE_JOURNAL } from '../exchange/rules/journal';
import { type HandOver, type Parcel, refuseDamaged } from '../exchange/rules/parcel';
import { pictureKey, seenByPlayer } from '../exchange/rules/pictures';
import { playerOf } from '../exchange/rules/players';
import { ALREADY_READ } from '../exchange/rules/taken';
import { type Hello, refuseUnexpected } from './messages';
import type { Replica } from './replica';

/** One end of a round: it makes and takes parcels, and remembers what the other end has been sent. */
export interface Feed {
  /** Nothing if the other end lacks nothing. */
  next(): Promise<Parcel | undefined>;
  take(parcel: Parcel): Promise<void>;
  /** Whether the campaign has moved in a way that only a new round can follow. */
  hasDiverged?(): boolean;
  /** What the other end may see the pictures of. */
  shown?(): unknown;
}

/** A device is told where the journal ends at least this often, so that no merge has to go further back. */
const TICKS_BEHIND = 50;
/** How many devices' entries one player may hand in. */
const DEVICES_OF_A_PLAYER = 200;

async function take(replica: Replica, parcel: Parcel, end?: () => JournalEnd): Promise<void> {
  try {
    const { remarks } = await replica.read(
      end ?? (() => journalToAccept(replica.records, parcel, replica.head())),
      (journal) => replica.play(acceptLive, { parcel, ...journal }),
    );
    if (remarks.length > 0) replica.remark(remarks.slice(0, 3).join('. '));
  } catch (error) {
    if (!(error instanceof Refusal && error.message === ALREADY_READ)) throw error;
  }
}

async function hasPictures(replica: Replica): Promise<string[]> {
  return (await replica.heldPictures()).map((hash) => pictureKey({ hash }));
}

/** All that a hand-over tells, apart from its records and entries. */
function summaryOf({ player, records, unchanged, food, others, mapsDigest, has }: HandOver): unknown {
  const ids = [...records.map(({ id }) => id), ...unchanged].sort();
  return [player, ids, food, others, mapsDigest, Object.entries(has).filter(([key]) => key.includes('/'))];
}

/** On the host. `pairedAt` is the journal's tick when the device was paired. */
export function feedToPlayer(replica: Replica, link: string, hello: Hello, pairedAt: number): Feed {
  const { records } = replica;
  const player = (): string => playerOf(records, records.get(PlayerLink, link));
  // `view` moves on even when nothing is sent, so that each entry is looked at once.
  const peer = { view: hello.has, maps: hello.maps };
  let last: { has: Versions; tick: number; summary: unknown } | undefined;
  return {
    next: () =>
      replica.readSaved(
        () => journalForHandOver(records, player(), replica.head().has, peer),
        (journal) => {
          const made = handOver(records, { ...journal, format: FORMAT, player: player(), peer });
          const { maps, mapsDigest } = replica.playersMaps();
          const parcel = { ...made, mapsDigest, maps: mapsDigest === peer.maps ? undefined : maps };
          const [summary, { tick }] = [summaryOf(parcel), journal.head];
          Object.assign(peer, { view: parcel.has, maps: mapsDigest });
          const isEmpty = parcel.records.length + parcel.entries.length === 0;
          if (last && isEmpty && same(summary, last.summary) && tick - last.tick < TICKS_BEHIND)
            return undefined;
          if (last && Object.keys(parcel.since).length > 0) parcel.since = last.has;
          last = { has: parcel.has, tick, summary };
          return parcel;
        },
      ),
    async take(parcel) {
      if (parcel.type !== 'hand-in' || parcel.link !== link) refuseUnexpected();
      // A parcel's own bounds hold for one parcel, and the link brings thousands.
      const ticks = [parcel.has[parcel.device] ?? 0, ...parcel.entries.map(({ tick }) => tick)];
      const devices = new Set([
        ...Object.keys(replica.head().has).filter((key) => key.startsWith(`${link}/`)),
        ...[parcel, ...parcel.entries].map(({ device }) => `${link}/${device}`),
      ]);
      if (devices.size > DEVICES_OF_A_PLAYER || ticks.some((tick) => tick > pairedAt + TICKS_AHEAD))
        refuseDamaged('It counts more steps than a table can have played.');
      await take(replica, { ...parcel, player: player() });
    },
    shown: () => [seenByPlayer(records, player()), replica.playersMaps()],
  };
}

/** On a player's device. */
export function feedToGm(replica: Replica): Feed {
  const { records } = replica;
  /** What the GM had at its last hand-over in this round. */
  let heard: Versions | undefined;
  /** A GM that has these versions lacks nothing from the journal up to this tick. */
  let settled = { has: {} as Versions, tick: 0 };
  let sent = new Set<string>();
  const endFor = (has: Versions): JournalEnd =>
    holdsAll(has, settled.has) ? ({ tick }) => tick <= settled.tick : WHOLE_JOURNAL;
  const gm = (): Peer | undefined => records.find(Peer, GM_PEER);
  return {
    async next() {
      if (!heard) return undefined;
      const parcel = await replica.readSaved(
        () => endFor(gm()?.has ?? {}),
        (journal) => {
          const made = handIn(records, { ...journal, format: FORMAT });
          const firstLacking = made.format1 ? 1 : (made.entries[0]?.tick ?? journal.head.tick + 1);
          settled = { has: made.since, tick: firstLacking - 1 };
          return made;
        },
      );
      // An entry goes with each hand-in until the GM has saved it, but is no reason to send another.
      const ids = [...parcel.entries.map(({ id }) => id), ...(parcel.format1 ? ['format 1'] : [])];
      if (ids.every((id) => sent.has(id))) return undefined;
      sent = new Set(ids);
      return { ...parcel, hasPictures: await hasPictures(replica) };
    },
    async take(parcel) {
      if (parcel.type !== 'hand-over') refuseUnexpected();
      // Only the journal's end is read, so it cannot tell which entries came before.
      const { has } = replica.head();
      const entries = parcel.entries.filter((entry) => !holdsEntry(has, entry));
      await take(replica, { ...parcel, entries }, () => endFor(parcel.has));
      heard = parcel.has;
      // What the GM took back does not stay on a player's device.
      if ((await replica.heldPictures()).length > 0) await replica.eraseUnusedPictures();
    },
    hasDiverged: () => !!heard && !same(gm()?.view, heard),
  };
}

/** On each of a GM's two devices. `has` is what the other has. */
export function feedToOtherDevice(replica: Replica, has: Versions): Feed {
  const { records } = replica;
  const since = { ...has };
  const note = (more: Versions): void => {
    for (const [device, tick] of Object.entries(more)) since[device] = Math.max(since[device] ?? 0, tick);
  };
  return {
    async next() {
      const parcel = await replica.readSaved(
        () => (entry) => holdsEntry(since, entry),
        (journal) => gmParcel(records, { ...journal, format: FORMAT, since }),
      );
      // Taking a parcel is a step too. If that alone were news, the two would answer each other for ever.
      const isNews = parcel.entries.some(
        ({ topic, changes, handedIn }) => topic !== LIVE_TOPIC || handedIn || changes.length > 0,
      );
      if (!isNews && parcel.entries.length < TICKS_BEHIND) return undefined;
      note(parcel.has);
      return { ...parcel, hasPictures: await hasPictures(replica) };
    },
    async take(parcel) {
      if (parcel.type !== 'gm') refuseUnexpected();
      await take(replica, parcel);
      note(parcel.has);
    },
    shown: () => everyRecord(records),
  };
}
