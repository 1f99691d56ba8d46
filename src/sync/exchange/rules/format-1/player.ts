import { Character } from '../../../../characters';
import type { Entry, Patch, Records, Values, Versions } from '../../../../engine';
import {
  applyPatch,
  changeablePart,
  Draft,
  FORMAT_1_STEPS,
  MIGRATION_TICK,
  patchBetween,
  refuse,
  reversed,
  same,
} from '../../../../engine';
import { DeviceOwner } from '../../../../tools';
import { GM_PEER, Peer } from '../../records';
import { Link } from '../../records/format-1';
import type { Journal } from '../journal';
import type { HandIn, HandOver } from '../parcel';
import { gmHolds } from '../players';
import { ALREADY_READ, type Taken } from '../taken';
import { entryFor, rowsOf } from './ledger';
import { COUNTS, GM, idOf, type Mark, patchesFrom, type Row, SORTS, sortAt, valuesFrom } from './rows';

const ownLink = (records: Records): Link | undefined => records.where(Link, 'player', '')[0];
const isSorted = (kind: string): boolean => SORTS.some((sort) => sort.kind === kind);

/** A linked player's format 1 journal is never handed in, as the GM has an unknown part of it. */
export function sinceMigration(records: Records, journal: readonly Entry[]): readonly Entry[] {
  return ownLink(records) ? journal.filter(({ tick }) => tick > MIGRATION_TICK) : journal;
}

function recordsAtMigration(records: Records, { head, recent }: Journal): Records {
  const draft = new Draft(records, { campaign: head.campaign, id: '' });
  const later = sinceMigration(records, recent).flatMap(({ merged = [], changes }) => [
    ...merged,
    ...changes,
  ]);
  for (const patch of reversed(later))
    draft.replace(patch.id, applyPatch(patch, draft.stored(patch.id) ?? null, head.campaign));
  return draft;
}

/** The row with these values, and the player's mark on each that differs. */
function edited([sort, key, old, marks]: Row, values: readonly unknown[]): Row {
  const markAt = (value: unknown, at: number): Mark => {
    const mark = marks[at] ?? [0, 0];
    if (same(value, old[at])) return mark;
    const isCount = COUNTS.includes(sortAt(sort).fields[at] as string);
    return [mark[GM], isCount ? Number(value) - mark[GM] : FORMAT_1_STEPS];
  };
  return [sort, key, values, values.map(markAt)];
}

/** The last format 1 hand-in, which this device never made: its state at the migration. Nothing once the GM has it. */
export function lastState(records: Records, journal: Journal, gmHas: Versions): HandIn['format1'] {
  const [old, { link = '' }] = [ownLink(records), records.one(DeviceOwner)];
  const sender = old && { from: old.home, stamp: FORMAT_1_STEPS };
  if (!sender || gmHolds(gmHas, link, entryFor(sender, []))) return undefined;
  const then = recordsAtMigration(records, journal);
  const ledger = new Map(rowsOf(records, old).map((row) => [idOf(row[1], link), row]));
  const rows = new Map([...ledger].map(([id, row]) => [id, edited(row, [false])]));
  for (const [sort, { kind }] of SORTS.entries())
    for (const record of then.unchecked(kind)) {
      const row = ledger.get(record.id) ?? [sort, kind === 'boons' ? kind : record.id, [], []];
      rows.set(record.id, edited(row, valuesFrom(sort, record as object as Values)));
    }
  // What has no row, such as the rolls behind a villager.
  const added = [...records.kinds().values()]
    .filter(({ name, players }) => players?.adds && !isSorted(name))
    .flatMap((kind) =>
      then.all(kind).flatMap((record) => changeablePart(kind, patchBetween(null, record) as Patch) ?? []),
    );
  return { ...sender, rows: [...rows.values()], added };
}

/** A format 1 hand-over names no party, may leave portraits out, and knows nothing of other kinds. */
function withOwnRecords(records: Records, parcel: HandOver): HandOver {
  const [old, peer] = [ownLink(records), records.find(Peer, GM_PEER)];
  const stamp = (parcel.has[parcel.device] ?? 0) - MIGRATION_TICK;
  const fromUpdatedGm = peer && peer.device !== parcel.device;
  if (records.one(DeviceOwner).table === parcel.table && (fromUpdatedGm || stamp <= (old?.heard ?? -1)))
    refuse(ALREADY_READ);
  const sent = new Set(parcel.format1?.map(([, key]) => key));
  const unchanged = [...records.kinds().values()]
    .filter(({ name }) => name === 'portrait' || !isSorted(name))
    .flatMap(({ name }) => records.unchecked(name).map(({ id }) => id))
    .filter((id) => !sent.has(id));
  const withParty = (record: HandOver['records'][number]): HandOver['records'][number] => {
    const own = records.find(Character, record.id);
    return own ? { ...record, party: own.party } : record;
  };
  return { ...parcel, unchanged, records: parcel.records.map(withParty) };
}

/** Has `accept` take a hand-over, with one entry in place of this device's format 1 journal. */
export function withStateAsEntry(
  records: Records,
  parcel: HandOver,
  journal: Journal,
  accept: (parcel: HandOver, journal: Journal) => Taken,
): Taken {
  const state = lastState(records, journal, parcel.has);
  const held = new Set([...parcel.records.map(({ id }) => id), ...parcel.unchanged]);
  const owner = { link: records.one(DeviceOwner).link ?? '', player: parcel.player };
  const gm = { rows: parcel.format1 ?? [], holds: (id: string): boolean => held.has(id) };
  const first = state
    ? [entryFor(state, [...patchesFrom(records, owner, state.rows, gm), ...state.added])]
    : [];
  const recent = [...first, ...sinceMigration(records, journal.recent)];
  if (parcel.format > 1) return accept(parcel, { ...journal, recent });
  const taken = accept(withOwnRecords(records, parcel), { ...journal, recent });
  const remark = 'The GM’s device has an older Rushlight. It must be updated to read your reply.';
  return { ...taken, remarks: [...(taken.remarks ?? []), remark] };
}
