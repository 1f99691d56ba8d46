import type { GameRecord } from './records';

export type Values = Readonly<Record<string, unknown>>;

/**
 * What one step did to one record. It holds only the fields that changed, and a side that lacks a field
 * did not have it. A null side is "not there", and the other side then holds every field.
 */
export interface Patch {
  id: string;
  kind: string;
  before: Values | null;
  after: Values | null;
}

/** Each changed record by id; null where it was removed. */
export type Written = [id: string, record: GameRecord | null][];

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
  for (const key in before) if (!same((before as Values)[key], (after as Values)[key])) changed.push(key);
  for (const key in after)
    if (!Object.hasOwn(before, key) && (after as Values)[key] !== undefined) changed.push(key);
  return changed;
}

export function valuesOf({ id, kind, campaign, ...values }: GameRecord): Values {
  return values;
}

/** Those of the fields that are set. */
export function pick(from: object, fields: readonly string[]): Values {
  const picked: Record<string, unknown> = {};
  for (const field of fields)
    if ((from as Values)[field] !== undefined) picked[field] = (from as Values)[field];
  return picked;
}

/** The fields that a patch writes. */
export function fieldsIn({ before, after }: Pick<Patch, 'before' | 'after'>): string[] {
  return Object.keys({ ...before, ...after });
}

/** Nothing if the two are the same. */
export function patchBetween(before: GameRecord | null, after: GameRecord | null): Patch | undefined {
  const record = after ?? before;
  if (!record) return undefined;
  const { id, kind } = record;
  if (!before || !after)
    return { id, kind, before: before && valuesOf(before), after: after && valuesOf(after) };
  const fields = changedFields(before, after).filter((field) => field !== 'campaign');
  return fields.length > 0
    ? { id, kind, before: pick(before, fields), after: pick(after, fields) }
    : undefined;
}

/** The record with these fields taken from `values`. One that `values` lacks is removed. */
export function withValues<T extends GameRecord>(record: T, fields: readonly string[], values: object): T {
  const next: Record<string, unknown> = { ...(record as object) };
  for (const field of fields) {
    if ((values as Values)[field] === undefined) delete next[field];
    else next[field] = (values as Values)[field];
  }
  return next as T;
}

/** For a repair: the very same record if it has these values already. */
export function withChanges<T extends GameRecord>(record: T, values: Partial<T>): T {
  const fields = Object.keys(values).filter(
    (field) => !same(record[field as keyof T], values[field as keyof T]),
  );
  return fields.length > 0 ? withValues(record, fields, values) : record;
}

/** Applies a patch to the very record that it was made from. For any other, see `merge`. */
export function applyPatch(patch: Patch, record: GameRecord | null, campaign: string): GameRecord | null {
  const { id, kind, before, after } = patch;
  if (!before || !after) return after && { ...after, id, kind, campaign };
  return record && withValues(record, fieldsIn(patch), after);
}

/** The patches that take these back. */
export function reversed(patches: readonly Patch[]): Patch[] {
  return patches.map((patch) => ({ ...patch, before: patch.after, after: patch.before })).reverse();
}
