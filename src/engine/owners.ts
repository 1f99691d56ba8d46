import type { Values } from './patches';
import type { GameRecord, Kind, Records } from './records';

/** An owner's field may name built-in content instead, and only a record's id starts with a digit. */
const isRecordId = (value: unknown): value is string => typeof value === 'string' && /^\d/.test(value);

/** The ids of the records that this one belongs to, in the order in which its kind declares them. */
export function ownerIds(kind: Kind | undefined, record: object): string[] {
  return Object.keys(kind?.owner ?? {})
    .map((field) => (record as Values)[field])
    .filter(isRecordId);
}

/** The records that belong directly to one of this kind and id, which need not be there still. */
export function belongingsOf(records: Records, { kind, id }: Pick<GameRecord, 'kind' | 'id'>): GameRecord[] {
  const found: GameRecord[] = [];
  for (const { name, owner } of records.kinds().values()) {
    for (const field in owner)
      if (owner[field]?.includes(kind)) found.push(...records.uncheckedWhere(name, field, id));
  }
  return found;
}
