import { seededChance } from '../chance';
import type { Draft } from '../draft';
import type { Entry } from '../entry';
import { applyPatch, fieldsIn, type Patch, patchBetween, same, type Values, withValues } from '../patches';
import type { Fields, GameRecord, Kind } from '../records';
import { Clash, type Side } from './clash';
import { asUpdate, countOf, merge, repaired } from './merge';
import type { Orphans } from './repair';

type Steps = readonly Pick<Entry, 'id' | 'changes'>[];

/** Two sides' changes that have just been merged into a draft. */
export interface Meeting {
  /** Ours, then theirs. */
  sides: [Side, Side];
  /** A record as our side had it. */
  ours(id: string): GameRecord | undefined;
  /** Their entries that we lacked, in order. */
  theirs: Steps;
  /** Where it is known exactly: our entries that they lacked, in order. Otherwise the values tell. */
  unseen?: Steps;
  /** The end of our journal, in which to look for a removal. */
  recent?: Steps;
}

/** All that some entries did to one field of a record that they did not make. */
interface FieldChange {
  id: string;
  kind: Kind;
  field: string;
  /** The first of those entries. */
  entry: string;
  before: unknown;
  after: unknown;
  /** For a count. */
  by: number;
}

function fieldChanges(draft: Draft, entries: Steps): Map<string, FieldChange> {
  const found = new Map<string, FieldChange>();
  const made = new Set<string>();
  for (const { id: entry, changes } of entries) {
    for (const patch of changes) {
      const kind = draft.kinds().get(patch.kind);
      const { id, before, after } = asUpdate(patch, kind);
      if (!before) made.add(id);
      if (!kind || !before || !after || made.has(id)) continue;
      for (const field of fieldsIn({ before, after })) {
        const first = found.get(`${id}.${field}`) ?? { id, kind, field, entry, before: before[field], by: 0 };
        const by = first.by + countOf(after[field]) - countOf(before[field]);
        found.set(`${id}.${field}`, { ...first, after: after[field], by });
      }
    }
  }
  return found;
}

const asks = (kind: Kind | undefined): kind is Kind => !!kind && !kind.quiet && !kind.bookkeeping;

/** Both devices give a clash the same id, so that it is listed once. */
function idOf(...parts: string[]): string {
  const chance = seededChance(parts.join());
  return `1${[0, 1].map(() => chance.fraction().toString(36).slice(2, 8)).join('')}`;
}

function raise(draft: Draft, id: string, clash: Omit<Fields<Clash>, 'settled'>): void {
  // Through JSON, so that it is the same here as on the devices that it is sent to.
  if (!draft.stored(id)) draft.put(Clash, id, JSON.parse(JSON.stringify({ ...clash, settled: false })));
}

interface Contest extends FieldChange {
  clashId: string;
  ourRecord: GameRecord;
  ourValue: unknown;
  record: GameRecord;
}

/** Their changes to fields that we had changed too. */
function contestedFields(draft: Draft, { ours, theirs, unseen }: Meeting): Contest[] {
  const rivals = unseen && fieldChanges(draft, unseen);
  return [...fieldChanges(draft, theirs)].flatMap(([key, change]) => {
    const [ourRecord, record, rival] = [ours(change.id), draft.stored(change.id), rivals?.get(key)];
    if (!ourRecord || !record || (rivals && !rival) || !asks(change.kind)) return [];
    const clashId = idOf(key, ...[change.entry, rival?.entry ?? ''].sort());
    return { ...change, clashId, ourRecord, record, ourValue: ourRecord[change.field as never] };
  });
}

function withSides({ sides }: Meeting, ours: unknown, theirs: unknown): Clash['sides'] {
  return [
    { ...sides[0], value: ours },
    { ...sides[1], value: theirs },
  ];
}

export function listValueClashes(draft: Draft, meeting: Meeting): void {
  for (const { id, kind, field, before, after, ourValue, clashId } of contestedFields(draft, meeting)) {
    if (kind.counts[field] || same(ourValue, after)) continue;
    if (!same(ourValue, before) && !same(before, after)) {
      const values = [ourValue, after].map((value) => JSON.stringify(value) ?? '').sort();
      raise(draft, idOf(clashId, ...values), {
        type: 'value',
        record: id,
        field,
        sides: withSides(meeting, ourValue, after),
      });
      continue;
    }
    // One side ended where it began, as after an undo, so the other's value stands whatever the order.
    const value = same(before, after) ? ourValue : after;
    draft.replace(id, withValues(draft.stored(id) as GameRecord, [field], { [field]: value }));
  }
}

/** Where both sides moved a count the same way, it may have been one wound entered twice. */
export function listDoubleCounts(draft: Draft, meeting: Meeting): void {
  const contests = contestedFields(draft, meeting);
  const theirFields = [...fieldChanges(draft, meeting.theirs).values()];
  for (const { id, kind, field, before, by, ourValue, ourRecord, record, clashId } of contests) {
    const ourMove = countOf(ourValue) - countOf(before);
    if (!kind.counts[field] || !(ourMove * by > 0)) continue;
    const asked = draft
      .where(Clash, 'record', id)
      .some((clash) => !clash.settled && clash.field === field && clash.sides[0].value === ourMove);
    // Counted once, it is the greater of the two moves. What the repair did about both is left out.
    const taken = theirFields.filter((change) => change.id === id).map((change) => change.field);
    const value = Math.abs(by) > Math.abs(ourMove) ? countOf(before) + by : ourValue;
    const once = patchBetween(
      record,
      repaired(kind, withValues(ourRecord, taken, { ...record, [field]: value })),
    );
    if (!once || asked) continue;
    raise(draft, clashId, {
      type: 'count',
      record: id,
      field,
      sides: withSides(meeting, ourMove, by),
      once: { before: once.before as Values, after: once.after as Values },
    });
  }
}

export function madeBy(entries: Steps): string[] {
  return entries.flatMap(({ changes }) => changes.filter(({ before }) => !before).map(({ id }) => id));
}

/** `ourNew` are the records that we had added and they had not seen. */
export function listTwins(draft: Draft, meeting: Meeting, ourNew: readonly string[]): void {
  const keyOf = (id: string): string | undefined => {
    const record = draft.stored(id);
    const fields = record && draft.kinds().get(record.kind)?.sameAs;
    return (
      fields && JSON.stringify([record.kind, ...fields.map((field) => record[field as never])]).toLowerCase()
    );
  };
  const ours = new Map(ourNew.map((id) => [keyOf(id), id]));
  for (const id of madeBy(meeting.theirs)) {
    const key = keyOf(id);
    const twin = key && ours.get(key);
    if (!twin || twin === id) continue;
    ours.delete(key);
    raise(draft, idOf(...[id, twin].sort()), { type: 'twin', record: id, sides: meeting.sides });
  }
}

/** A removal stands, but if the other side was changing what went, all of that is kept in a clash. */
export function listRemovals(draft: Draft, meeting: Meeting, orphans: readonly Orphans[]): void {
  const { ours, theirs, recent = [] } = meeting;
  const patches = theirs.flatMap(({ changes }) => changes);
  const removals = new Map<string, Steps[number]>();
  for (const entry of [...recent, ...theirs])
    for (const { id, after } of entry.changes) if (!after) removals.set(id, entry);

  const contested = new Set(orphans.map(({ owner }) => owner));
  for (const [id, own] of groupedById(patches)) {
    const [first, record] = [own[0] as Patch, ours(id)];
    if (draft.stored(id) || !first.before || !removals.has(id) || !asks(draft.kinds().get(first.kind)))
      continue;
    // The record as they had it when they began.
    const start: Values = Object.fromEntries(
      own.flatMap(({ before }) => Object.entries(before ?? {})).reverse(),
    );
    const unaware = record && Object.keys(start).some((field) => !same(start[field], record[field as never]));
    if (record ? unaware : own.at(-1)?.after) contested.add(id);
  }

  for (const id of contested) {
    const entry = removals.get(id);
    const clashId = idOf('removal', entry?.id ?? id);
    const kept = new Map((draft.find(Clash, clashId)?.removed ?? []).map((record) => [record.id, record]));
    for (const removal of entry?.changes ?? []) {
      if (removal.after || draft.stored(removal.id)) continue;
      const start =
        ours(removal.id) ??
        (kept.get(removal.id) as GameRecord | undefined) ??
        applyPatch({ ...removal, before: null, after: removal.before }, null, draft.campaign);
      const record = patches
        .filter((patch) => patch.id === removal.id && patch.before && patch.after)
        .reduce((last, patch) => merge(patch, last, draft.kinds().get(patch.kind), draft.campaign), start);
      kept.set(removal.id, { ...(record as GameRecord) });
    }
    for (const { owner, records } of orphans)
      if (owner === id) for (const record of records) kept.set(record.id, { ...record });
    // The side that removed it comes first.
    const [us, them] = meeting.sides;
    const sides: Clash['sides'] = entry && theirs.includes(entry) ? [them, us] : [us, them];
    const removed = [...kept.values()].map(({ campaign, ...record }) => record) as Clash['removed'];
    if (removed?.some(({ kind }) => asks(draft.kinds().get(kind))))
      draft.put(Clash, clashId, { type: 'removal', record: id, sides, removed, settled: false });
  }
}

function groupedById(patches: readonly Patch[]): Map<string, Patch[]> {
  const groups = new Map<string, Patch[]>();
  for (const patch of patches) {
    const group = groups.get(patch.id);
    if (group) group.push(patch);
    else groups.set(patch.id, [patch]);
  }
  return groups;
}
