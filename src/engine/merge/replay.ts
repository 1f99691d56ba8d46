import type { Draft } from '../draft';
import { type Entry, inOrder, withNested } from '../entry';
import { applyPatch, type Patch, reversed } from '../patches';
import { mergeInto } from './merge';

// On every device of a GM, each record is what its patches make of it when they are merged in the entries' order.
// Devices that hold the same entries therefore agree, however those entries reached them.

/** An entry can be held more than once: whole, and in the part that a player handed in. It counts once. */
function patchesInOrder(entries: readonly Entry[]): Patch[] {
  const own = entries.flatMap((entry) => [...(entry.received ?? []), entry]).sort(inOrder);
  const copies = [...own, ...own.flatMap(({ handedIn = [] }) => handedIn)];
  const byEntry = new Map<string, { id: string; tick: number; patches: Map<string, Patch> }>();
  for (const { id, tick, changes } of copies) {
    const held = byEntry.get(id) ?? { id, tick, patches: new Map() };
    byEntry.set(id, held);
    for (const patch of changes) if (!held.patches.has(patch.id)) held.patches.set(patch.id, patch);
  }
  return [...byEntry.values()].sort(inOrder).flatMap(({ patches }) => [...patches.values()]);
}

/**
 * Gives a test for reading the journal backwards: whether this entry, and all before it, come before
 * the incoming entries and all that has been read.
 */
export function endOfReplay(incoming: readonly Entry[]): (entry: Entry) => boolean {
  const earliest = (entries: readonly Entry[], start: number): number =>
    withNested(entries).reduce((least, { tick }) => Math.min(least, tick), start);
  let first = earliest(incoming, Infinity);
  return (entry) => {
    if (entry.tick < first) return true;
    first = earliest([entry], first);
    return false;
  };
}

/** Takes the records that `incoming` changes back to before `recent`, and merges the two in order. */
export function replay(draft: Draft, recent: readonly Entry[], incoming: readonly Entry[]): void {
  const ids = new Set(withNested(incoming).flatMap(({ changes }) => changes.map(({ id }) => id)));
  const concerned = ({ id }: Patch): boolean => ids.has(id);
  const applied = recent.flatMap(({ merged = [], changes }) => [...merged, ...changes]);
  for (const patch of reversed(applied.filter(concerned)))
    draft.replace(patch.id, applyPatch(patch, draft.stored(patch.id) ?? null, draft.campaign));
  mergeInto(draft, patchesInOrder([...recent, ...incoming]).filter(concerned));
}
