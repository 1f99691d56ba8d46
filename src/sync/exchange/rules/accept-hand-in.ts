import { Character } from '../../../characters';
import type { Chance, Draft, Entry, Patch, Records, Versions } from '../../../engine';
import {
  endOfReplay,
  fieldsIn,
  holdsEntry,
  inOrder,
  MIGRATION_TICK,
  refuse,
  withNested,
} from '../../../engine';
import { PlayerLink } from '../../../tools';
import { Peer, playerPeerId } from '../records';
import { isOurTable } from './gm-devices';
import { type Journal, type JournalEnd, unpacked } from './journal';
import { mergeEntries } from './merge-entries';
import { welcome } from './newcomers';
import { type HandIn, refuseDamaged } from './parcel';
import { permitted } from './permitted';
import { gmHolds, handedInKey, linksOf, playerOf, refuseUnlessGms, saveLink } from './players';
import { ALREADY_READ, type Taken } from './taken';
import { titleOf } from './words';

/** How far a player's device may be ahead of the GM's. Any further, and it could use up the ticks. */
export const TICKS_AHEAD = 500_000;

/** Whether we hold all that the player's device took us to hold of one device's entries. */
function followsOn({ since, link }: HandIn, has: Versions, device: string): boolean {
  return gmHolds(has, link, {
    device,
    tick: Math.max(since[device] ?? 0, since[handedInKey(link, device)] ?? 0),
  });
}

function lacking(parcel: HandIn, has: Versions): Entry[] {
  return parcel.entries
    .map(({ returned, ...entry }) => entry)
    .filter((entry) => !gmHolds(has, parcel.link, entry) && followsOn(parcel, has, entry.device))
    .sort(inOrder);
}

/** Back to the player's last hand-in, as a removal since then may be news to them. */
export function journalToAcceptHandIn(records: Records, parcel: HandIn, has: Versions): JournalEnd {
  const replayed = endOfReplay(lacking(parcel, has));
  const seen = records.find(Peer, playerPeerId(parcel.link))?.has ?? {};
  return (entry) => replayed(entry) && holdsEntry(seen, entry) && holdsEntry(parcel.since, entry);
}

function refuseMisaddressed(draft: Draft, parcel: HandIn, { head }: Journal): void {
  const { link, table, player, device } = parcel;
  refuseUnlessGms(draft);
  if (
    table &&
    !isOurTable(draft, head.campaign, table) &&
    !Object.keys(parcel.since).some((one) => one in head.has)
  )
    refuse('This parcel is from another campaign. Open that one, or start a new one for it.');
  const others = linksOf(draft, player).filter(({ id }) => draft.find(Peer, playerPeerId(id)));
  if (!table && !draft.find(PlayerLink, link) && others.length > 0)
    refuse(
      `Another device already hands in as ${player}. Change the player’s name on the new one, or hand over to it first.`,
    );
  const sent = parcel.has[device] ?? 0;
  const furthest = Math.max(head.tick, MIGRATION_TICK) + TICKS_AHEAD;
  if ([sent, ...parcel.entries.map(({ tick }) => tick)].some((tick) => tick > furthest))
    refuseDamaged('It counts more steps than a table can have played.');
  const known = head.has[handedInKey(link, device)] ?? 0;
  if (sent < known || (sent === known && draft.find(Peer, playerPeerId(link))?.has[device] === sent))
    refuse(ALREADY_READ);
  if (!followsOn(parcel, head.has, device))
    refuse(
      `This device lacks earlier changes of ${player}’s. Hand over to them first: their next hand-in brings those back.`,
    );
}

/** A returned entry does not say what a field held before it. Unless we have written the field since, we do. */
function withEarlierValues(draft: Draft, entries: readonly Entry[], unseen: readonly Entry[]): Entry[] {
  const keysOf = (patch: Patch): string[] => fieldsIn(patch).map((field) => `${patch.id}.${field}`);
  const written = new Set(withNested(unseen).flatMap(({ changes }) => changes.flatMap(keysOf)));
  const filled = (patch: Patch): Patch => {
    const record = draft.stored(patch.id);
    if (!patch.before || !record) return patch;
    const before = Object.entries(patch.before).map(([field, value]) => [
      field,
      value === null && !written.has(`${patch.id}.${field}`) ? (record[field as never] ?? null) : value,
    ]);
    return { ...patch, before: Object.fromEntries(before) };
  };
  return entries.map((entry) => ({ ...entry, changes: entry.changes.map(filled) }));
}

export function acceptHandIn(draft: Draft, parcel: HandIn, journal: Journal, chance: Chance): Taken {
  refuseMisaddressed(draft, parcel, journal);
  const { head, recent } = journal;
  const link = draft.find(PlayerLink, parcel.link);
  const player = link ? playerOf(draft, link) : parcel.player;
  const unseen = unpacked(recent).filter((entry) => !holdsEntry(parcel.since, entry));
  const { entries, leftOut } = permitted(draft, lacking(parcel, head.has), player);
  const handedIn = withEarlierValues(draft, entries, unseen);
  const known = new Set(draft.all(Character).map(({ id }) => id));

  const { device, has, since, complete, mapsDigest } = parcel;
  draft.put(Peer, playerPeerId(parcel.link), {
    device,
    has,
    view: complete ? since : undefined,
    maps: mapsDigest,
    pictures: parcel.hasPictures,
  });
  // They go into the order as they will on the GM's other device: inside the entry that accepts them.
  const carrier: Entry = { id: '~', device: '', tick: Infinity, at: 0, text: '', changes: [], handedIn };
  mergeEntries(draft, {
    sides: [
      { device: head.device, from: 'the GM' },
      { device, from: player },
    ],
    recent,
    incoming: [carrier],
    unseen,
    returned: new Set(parcel.entries.flatMap(({ id, returned }) => (returned ? id : []))),
  });

  const newcomers = draft.all(Character).flatMap(({ id }) => (known.has(id) ? [] : id));
  const { rolled } = saveLink(draft, parcel.link, player);
  draft.update(PlayerLink, parcel.link, { rolled: [...new Set([...rolled, ...newcomers])] });
  const covers = Object.fromEntries(
    [...handedIn, { device, tick: has[device] ?? 0 }]
      .sort((a, b) => a.tick - b.tick)
      .map((entry) => [handedInKey(parcel.link, entry.device), entry.tick]),
  );
  const remarks = [
    ...leftOut.map((record) => `Left out, as not ${player}’s: ${titleOf(draft, record)}`),
    ...(newcomers.length > 0 ? welcome(draft, newcomers, chance) : []),
  ];
  return { from: player, lines: [], remarks, marks: { handedIn, covers } };
}
