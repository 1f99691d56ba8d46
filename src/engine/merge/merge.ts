import type { Draft } from '../draft';
import { clamp } from '../numbers';
import { changedFields, fieldsIn, type Patch, same, valuesOf, withValues } from '../patches';
import type { GameRecord, Kind, SingletonKind } from '../records';

/** An optional count that is absent is 0. What another device sent may be anything. */
export const countOf = (value: unknown): number =>
  typeof (value ?? 0) === 'number' ? Number(value ?? 0) : Number.NaN;

export function repaired(kind: Kind | undefined, record: GameRecord): GameRecord {
  return kind?.repair?.(record) ?? record;
}

/** A singleton that is not there reads as its initial values, so making or removing one only changes fields. */
export function asUpdate(patch: Patch, kind: Kind | undefined): Patch {
  const initial = (kind as SingletonKind | undefined)?.initial;
  if (!initial || (patch.before && patch.after)) return patch;
  const [before, after] = [patch.before ?? valuesOf(initial), patch.after ?? valuesOf(initial)];
  const fields = changedFields(before, after);
  const only = (values: typeof before): typeof before =>
    Object.fromEntries(fields.map((field) => [field, values[field]]));
  return { ...patch, before: only(before), after: only(after) };
}

/**
 * The one merge: a patch, applied to the record as it now is. A count moves by the difference, within its
 * bounds. Any other field takes the patch's value. The kind's repair then restores its rules.
 */
export function merge(
  patch: Patch,
  current: GameRecord | null,
  kind: Kind | undefined,
  campaign: string,
): GameRecord | null {
  const { id } = patch;
  if (current && current.kind !== patch.kind) return current;
  if (!current && !patch.before) return repaired(kind, { ...patch.after, id, kind: patch.kind, campaign });
  if (!patch.after && (!current || same(valuesOf(current), patch.before))) return null;
  const { before, after } = asUpdate(patch, kind);
  const initial = (kind as SingletonKind | undefined)?.initial;
  const record = current ?? (initial && { ...initial, campaign });
  if (!after || !record) return null;
  if (!before) return record;
  const fields = fieldsIn({ before, after });
  const values = { ...after };
  for (const field of fields) {
    const bounds = kind?.counts[field];
    const moved = countOf(record[field as never]) + countOf(after[field]) - countOf(before[field]);
    const emptied = moved === 0 && after[field] === undefined;
    if (bounds && Number.isFinite(moved) && !emptied) values[field] = clamp(moved, ...bounds);
  }
  return repaired(kind, withValues(record, fields, values));
}

export function mergeInto(draft: Draft, patches: readonly Patch[]): void {
  for (const patch of patches) {
    const kind = draft.kinds().get(patch.kind);
    draft.replace(patch.id, merge(patch, draft.stored(patch.id) ?? null, kind, draft.campaign));
  }
}
