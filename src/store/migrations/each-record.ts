import type { Entry, GameRecord, Patch } from '../../engine';
import { applyPatch, fieldsIn, patchBetween, withValues } from '../../engine';
import type { Migration } from './migrate';

type Known = Map<string, GameRecord>;

/**
 * A migration that works on one record at a time, as it is and as it was at every step, so that Undo still works.
 * `change` gives the records that take its place: none drops it, and several split it.
 */
export function eachRecord(kind: string, change: (record: GameRecord) => GameRecord[]): Migration {
  return ({ id: campaign, records, entries }) => {
    const changed = (record: GameRecord | null): Known =>
      new Map((record ? change(record) : []).map((part) => [part.id, part]));

    // A patch holds only some fields. `known` has the others, as they last were.
    function movePatches(patches: readonly Patch[], known: Known): Patch[] {
      return patches.flatMap((patch) => {
        if (patch.kind !== kind) return patch;
        const { id } = patch;
        const last = known.get(id) ?? { id, kind, campaign };
        const before = patch.before && withValues(last, fieldsIn(patch), patch.before);
        const after = applyPatch(patch, before, campaign);
        known.set(id, after ?? before ?? last);
        const [from, to] = [changed(before), changed(after)];
        return [...new Set([...from.keys(), ...to.keys()])].flatMap(
          (part) => patchBetween(from.get(part) ?? null, to.get(part) ?? null) ?? [],
        );
      });
    }

    function moveEntry(entry: Entry, known: Known): Entry {
      const { received, handedIn, merged, changes } = entry;
      // What other devices' entries did to this one's records is in `merged`, so they work on a copy.
      const theirs = received || handedIn ? new Map(known) : known;
      return {
        ...entry,
        ...(received && { received: received.map((inner) => moveEntry(inner, theirs)) }),
        ...(handedIn && { handedIn: handedIn.map((inner) => moveEntry(inner, theirs)) }),
        ...(merged && { merged: movePatches(merged, known) }),
        changes: movePatches(changes, known),
      };
    }

    const known: Known = new Map();
    return {
      id: campaign,
      records: records.flatMap((record) => (record.kind === kind ? change(record) : record)),
      entries: entries.map((entry) => moveEntry(entry, known)),
    };
  };
}
