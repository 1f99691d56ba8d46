import type { Draft } from '../../../engine';
import {
  Campaign,
  counted,
  type Entry,
  everyRecord,
  type GameRecord,
  holdsAll,
  listDoubleCounts,
  listTwins,
  type Meeting,
  mergeInto,
  type Patch,
  pick,
  refuse,
  repairLinks,
  same,
  validationError,
  valuesOf,
  visibleValues,
  withNested,
  withValues,
} from '../../../engine';
import { DeviceOwner, PlayerView } from '../../../tools';
import { GM_PEER, Peer } from '../records';
import { unconfirmed } from './hand-in';
import { isHandedOver } from './hand-over';
import type { Journal } from './journal';
import { type FilteredPatch, type HandOver, refuseDamaged } from './parcel';
import { refuseUnlessPlayers } from './players';
import { glanceLines, stepTexts } from './seen-steps';
import { ALREADY_READ, type Taken } from './taken';
import { changeLines } from './words';

function refuseMisaddressed(draft: Draft, parcel: HandOver, { head }: Journal): void {
  refuseUnlessPlayers(draft);
  const { player, table, link } = draft.one(DeviceOwner);
  if (table && table !== parcel.table)
    refuse('This parcel is from another campaign. Open that one, or start a new one for it.');
  if (player && player !== parcel.player && !(link && parcel.links.includes(link)))
    refuse(`This parcel is for ${parcel.player}, and this device is ${player}’s.`);
  const sent = parcel.has[parcel.device] ?? 0;
  const known = head.has[parcel.device] ?? 0;
  const gm = draft.find(Peer, GM_PEER);
  // The link can send more with no step in between: the whole for a copy with gaps, or the maps.
  const addsMore =
    (!gm?.view && parcel.unchanged.length === 0) || (parcel.maps && parcel.mapsDigest !== gm?.maps);
  if (sent < known || (sent === known && gm?.device === parcel.device && !addsMore)) refuse(ALREADY_READ);
  if (!holdsAll(head.has, parcel.since))
    refuse(
      'This parcel holds only the GM’s latest changes, and this device lacks earlier ones. Ask the GM to send everything.',
    );
}

/** The GM's copy of a record. The fields that are no business of the GM's stay as this device has them. */
function gmsCopy(draft: Draft, sent: HandOver['records'][number]): GameRecord {
  const kind = draft.kinds().get(sent.kind);
  if (!kind) refuse('This parcel is from a newer Rushlight. Update this one, then read it again.');
  const own = draft.stored(sent.id);
  if (!isHandedOver(kind) || (own && own.kind !== kind.name))
    refuseDamaged('It mistakes one thing for another.');
  const blank = { ...kind.players?.blanks, id: sent.id, kind: kind.name, campaign: draft.campaign };
  const record = withValues(own ?? blank, kind.players?.sees ?? [], visibleValues(kind, sent));
  const fault = validationError(kind, record);
  return fault ? refuseDamaged(fault) : record;
}

/** Fills in the fields that a patch only names. A null stands for an earlier value that is not known. */
function filledIn({ also = [], ...patch }: FilteredPatch, record: GameRecord | undefined): Patch[] {
  if (!patch.after) return [patch];
  if (!record) return [];
  if (!patch.before) return [{ ...patch, after: { ...valuesOf(record), ...patch.after } }];
  const unknown = Object.fromEntries(also.map((field) => [field, null]));
  return [
    { ...patch, before: { ...unknown, ...patch.before }, after: { ...pick(record, also), ...patch.after } },
  ];
}

function acceptPlayerView(draft: Draft, { food, others, maps }: HandOver): string[] {
  const known = draft.one(PlayerView);
  draft.set(PlayerView, { food, others, maps: maps ?? known.maps });
  const newMaps = maps && !same(maps, known.maps) ? maps.dungeons.length + maps.lands.length : 0;
  return newMaps > 0 ? [`${counted(newMaps, 'map')}, as the party knows them`] : [];
}

/** Takes the GM's records as they are, and lays over them this device's entries that the GM lacks. */
export function acceptHandOver(draft: Draft, parcel: HandOver, journal: Journal): Taken {
  refuseMisaddressed(draft, parcel, journal);
  const link = draft.one(DeviceOwner).link ?? (parcel.links[0] as string);
  const copies = new Map(parcel.records.map((sent) => [sent.id, gmsCopy(draft, sent)]));
  const newHere = [...copies.keys()].filter((id) => !draft.stored(id));
  const unchanged = new Set(parcel.unchanged);
  const replaced = new Set(copies.keys());
  for (const kind of draft.kinds().values())
    if (isHandedOver(kind))
      for (const { id } of draft.unchecked(kind.name)) if (!unchanged.has(id)) replaced.add(id);
  if (!copies.has(Campaign.name)) replaced.delete(Campaign.name);

  const waiting = unconfirmed(draft, journal.recent, parcel.has, link);
  const own = waiting.filter(({ returned }) => !returned);
  const patches = [...waiting.filter(({ returned }) => returned), ...own].flatMap(({ changes }) => changes);
  const kept = new Map([...replaced].map((id) => [id, draft.stored(id)]));
  for (const id of replaced) draft.replace(id, copies.get(id) ?? null);
  mergeInto(
    draft,
    patches.filter(({ id }) => replaced.has(id)),
  );
  // A record that was made here keeps the fields that never leave this device.
  for (const [id, local] of kept) {
    const record = draft.stored(id);
    const sees = record && draft.kinds().get(record.kind)?.players?.sees;
    if (local && sees) draft.replace(id, withValues(local, sees, record));
  }
  repairLinks(draft, everyRecord(draft));

  const before = draft.find(Peer, GM_PEER);
  const missing = parcel.unchanged.some(
    (id) => !draft.stored(id) && !patches.some((patch) => patch.id === id),
  );
  const follows = before?.view && holdsAll(parcel.has, before.view) && holdsAll(before.view, parcel.since);
  const complete = parcel.unchanged.length === 0 || (follows && !missing);
  const maps = parcel.maps ? parcel.mapsDigest : before?.maps;
  draft.put(Peer, GM_PEER, {
    device: parcel.device,
    has: parcel.has,
    view: complete ? parcel.has : undefined,
    maps,
  });
  draft.set(DeviceOwner, {
    player: parcel.player,
    table: parcel.table,
    tableName: draft.one(Campaign).name,
    link,
  });
  const ofOthers = glanceLines(draft.one(PlayerView).others ?? [], parcel.others ?? []);
  const lines = acceptPlayerView(draft, parcel);
  draft.endMerge();

  // Asked here as well as on the GM's device, so that a wound entered twice does not wait for the next hand-in.
  const meeting: Meeting = {
    sides: [
      { device: parcel.device, from: 'the GM' },
      { device: journal.head.device, from: parcel.player },
    ],
    ours: (id) => copies.get(id),
    theirs: own,
  };
  listDoubleCounts(draft, meeting);
  listTwins(draft, meeting, newHere);

  const held = new Set(withNested(journal.recent).map(({ id }) => id));
  const fresh = parcel.entries.filter(({ id }) => !held.has(id));
  const texts = stepTexts(draft, fresh, (id) => copies.get(id) ?? kept.get(id));
  const received = fresh.map(
    (entry): Entry => ({
      ...entry,
      text: texts.get(entry.id) ?? '',
      changes: entry.changes.flatMap((patch) => filledIn(patch, copies.get(patch.id))),
    }),
  );
  const told = new Set(fresh.flatMap(({ changes }) => changes.map(({ id }) => id)));
  const untold = draft.differences().filter((pair) => !pair.some((record) => record && told.has(record.id)));
  // A follower is two records of one name.
  const seen = [...new Set(changeLines(draft, untold)), ...ofOthers];
  // Undoing it would count as the player's own removal of all that it brought.
  return { from: 'the GM', lines, seen, marks: { received, covers: parcel.has, fixed: true } };
}
