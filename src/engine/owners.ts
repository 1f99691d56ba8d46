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

type Named = Pick<GameRecord, 'kind' | 'id'>;

function recordsNaming(records: Records, { kind, id }: Named, by: 'owner' | 'links'): GameRecord[] {
  const found: GameRecord[] = [];
  for (const { name, [by]: fields } of records.kinds().values()) {
    for (const field in fields)
      if (fields[field]?.includes(kind)) found.push(...records.uncheckedWhere(name, field, id));
  }
  return found;
}

/** The records that belong directly to one of this kind and id, which need not be there still. */
export const belongingsOf = (records: Records, owner: Named): GameRecord[] =>
  recordsNaming(records, owner, 'owner');

/** The same for those that only link to it. */
export const linkedTo = (records: Records, target: Named): GameRecord[] =>
  recordsNaming(records, target, 'links');
