import type { Bounds } from './fields';
import type { GameRecord } from './records';

/** One record before and after an action. Null is "not there". */
export interface Change {
  id: string;
  before: GameRecord | null;
  after: GameRecord | null;
  /** The changed fields that are counts. They travel with the change, as the worker knows no kinds. */
  counts?: Record<string, Bounds>;
}

/** A change met a record that had since become something else. With no field, it was removed or changed whole. */
export interface Clash {
  record: GameRecord;
  field?: string;
  found?: unknown;
  wanted?: unknown;
}

export type Merged = { record: GameRecord | null } | { clash: Clash };
type Loose = Record<string, unknown>;

/** Equality of plain data, in which a missing field and an undefined one are the same. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!a || !b || typeof a !== 'object' || typeof b !== 'object') return false;
  if (Array.isArray(a) || Array.isArray(b)) {
    return (
      Array.isArray(a) && Array.isArray(b) && a.length === b.length && a.every((x, at) => same(x, b[at]))
    );
  }
  return changedFields(a, b).length === 0;
}

export function changedFields(before: object, after: object): string[] {
  const changed: string[] = [];
  for (const key in before) if (!same((before as Loose)[key], (after as Loose)[key])) changed.push(key);
  for (const key in after)
    if (!Object.hasOwn(before, key) && (after as Loose)[key] !== undefined) changed.push(key);
  return changed;
}

/** Applies a change to the record as it is now. Commit, undo and redo all come through here. */
export function merge({ before, after, counts }: Change, current: GameRecord | null): Merged {
  if (same(current, before)) return { record: after };
  if (!before || !after || !current) {
    return same(current, after) ? { record: after } : { clash: { record: (current ?? after) as GameRecord } };
  }
  const record: Loose = { ...current };
  for (const field of changedFields(before, after)) {
    const [was, wanted, found] = [before, after, current].map((side) => (side as object as Loose)[field]);
    const clash = { clash: { record: current, field, found, wanted } };
    const bounds = counts?.[field];
    if (bounds) {
      const moved = Number(found) + Number(wanted) - Number(was);
      if (!(moved >= bounds[0] && moved <= bounds[1])) return clash;
      record[field] = moved;
    } else if (!same(found, was) && !same(found, wanted)) return clash;
    else if (wanted === undefined) delete record[field];
    else record[field] = wanted;
  }
  return { record: record as object as GameRecord };
}

/** Each changed record by id; null where it was removed. */
export type Written = [id: string, record: GameRecord | null][];

/** All of the changes, or the first clash and none of them. */
export function mergeAll(
  changes: readonly Change[],
  current: (id: string) => GameRecord | null | undefined,
): { written: Written } | { clash: Clash } {
  const written: Written = [];
  for (const change of changes) {
    const merged = merge(change, current(change.id) ?? null);
    if ('clash' in merged) return merged;
    written.push([change.id, merged.record]);
  }
  return { written };
}

export function reversed(changes: readonly Change[]): Change[] {
  return changes.map((change) => ({ ...change, before: change.after, after: change.before }));
}
