import type { Draft, GameRecord, Side } from '../../../engine';
import {
  type Entry,
  everyRecord,
  inOrder,
  listDoubleCounts,
  listRemovals,
  listTwins,
  listValueClashes,
  type Meeting,
  madeBy,
  merge,
  repairLinks,
  replay,
  validationError,
  withNested,
} from '../../../engine';
import { refuseDamaged } from './parcel';

interface Arrival {
  sides: [Side, Side];
  recent: readonly Entry[];
  incoming: readonly Entry[];
  /** Our entries that the sender lacks. */
  unseen: readonly Entry[];
  /** For a hand-in: the ids of those entries that a GM's device made. */
  returned?: ReadonlySet<string>;
}

/** A hand-in is two meetings: ours with what is returned, and both of those with the player's own entries. */
function splitByAuthor(draft: Draft, meeting: Meeting, ids: ReadonlySet<string>): Meeting[] {
  const returned = meeting.theirs.filter(({ id }) => ids.has(id));
  const patches = returned.flatMap(({ changes }) => changes);
  const withReturned = (id: string): GameRecord | undefined =>
    patches
      .filter((patch) => patch.id === id)
      .reduce(
        (record, patch) => merge(patch, record, draft.kinds().get(patch.kind), draft.campaign),
        meeting.ours(id) ?? null,
      ) ?? undefined;
  return [
    { ...meeting, theirs: returned },
    { ...meeting, theirs: meeting.theirs.filter(({ id }) => !ids.has(id)), ours: withReturned },
  ];
}

/** Until a record goes, only those that changed and those whose rules involve others can be out of order. */
function repairAfter(draft: Draft, ids: readonly string[]): ReturnType<typeof repairLinks> {
  const isAnyGone = (): boolean => ids.some((id) => !draft.stored(id));
  if (isAnyGone()) return repairLinks(draft, everyRecord(draft));
  const involved = [...draft.kinds().values()].flatMap((kind) => (kind.repairLinks ? draft.all(kind) : []));
  const orphans = repairLinks(draft, [
    ...new Set([...involved, ...ids.flatMap((id) => draft.stored(id) ?? [])]),
  ]);
  const removedAny = draft.differences().some(([, after]) => !after) || isAnyGone();
  return removedAny ? [...orphans, ...repairLinks(draft, everyRecord(draft))] : orphans;
}

/** A merge cannot be undone, so it must damage no record. One that is damaged here already stays set aside. */
function refuseDamage(draft: Draft, ours: ReadonlyMap<string, GameRecord | undefined>): void {
  const faultOf = (record: GameRecord | undefined): string | undefined => {
    const kind = draft.kinds().get(record?.kind ?? '');
    return record && kind && validationError(kind, record);
  };
  for (const [id, before] of ours) {
    const fault = faultOf(draft.stored(id));
    if (fault && !faultOf(before)) refuseDamaged(fault);
  }
}

/** On a GM's device: merges entries from another, restores the rules, and lists the clashes. */
export function mergeEntries(draft: Draft, { sides, recent, incoming, unseen, returned }: Arrival): void {
  const held = new Set(withNested(recent).map(({ id }) => id));
  const all = withNested(incoming);
  const ours = new Map(all.flatMap(({ changes }) => changes).map(({ id }) => [id, draft.stored(id)]));
  replay(draft, recent, incoming);
  refuseDamage(draft, ours);
  draft.endMerge();

  const theirIds = new Set(all.map(({ id }) => id));
  const ourOwn = withNested(unseen)
    .filter(({ id }) => !theirIds.has(id))
    .sort(inOrder);
  const meeting: Meeting = {
    sides,
    ours: (id) => ours.get(id),
    theirs: [...new Map(all.map((entry) => [entry.id, entry])).values()]
      .filter(({ id }) => !held.has(id))
      .sort(inOrder),
    // A player's device may have got some of our entries after making its own, so only the values tell.
    unseen: returned ? undefined : ourOwn,
    recent: withNested(recent),
  };
  for (const part of returned ? splitByAuthor(draft, meeting, returned) : [meeting]) {
    listValueClashes(draft, part);
    listDoubleCounts(draft, part);
  }
  listTwins(draft, meeting, madeBy(ourOwn));
  listRemovals(draft, meeting, repairAfter(draft, [...ours.keys()]));
}
