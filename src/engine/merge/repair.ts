import type { Draft } from '../draft';
import { ownerIds } from '../owners';
import { same } from '../patches';
import type { GameRecord, Kind, Records } from '../records';
import { repaired } from './merge';

/** Records that were removed because this owner of theirs is not there. */
export interface Orphans {
  owner: string;
  records: GameRecord[];
}

export function everyRecord(records: Records): GameRecord[] {
  return [...records.kinds().values()].flatMap((kind) => records.all(kind));
}

/** Restores the rules of these records, and removes those whose owner has gone. */
export function repairLinks(draft: Draft, records: readonly GameRecord[]): Orphans[] {
  const orphans: Orphans[] = [];
  const visit = (step: (record: GameRecord, kind: Kind) => void): void => {
    for (const { id, kind: name } of records) {
      const kind = draft.kinds().get(name);
      const record = kind && draft.find(kind, id);
      if (record) step(record, kind);
    }
  };
  // First, so that a kind can move a record to another owner.
  visit((record, kind) => kind.repairLinks?.(draft, record));
  visit((record, kind) => {
    const owner = ownerIds(kind, record).find((id) => !draft.stored(id));
    const sound = repaired(kind, record);
    if (owner) orphans.push({ owner, records: draft.removeWithBelongings(record) });
    else if (!same(sound, record)) draft.replace(record.id, sound);
  });
  if (orphans.length > 0) visit((record, kind) => kind.repairLinks?.(draft, record));
  return orphans;
}
