import type { Draft } from '../draft';
import { belongingsOf, linkedTo, ownerIds } from '../owners';
import { same, type Values, withValues } from '../patches';
import { byId, type GameRecord, type Kind, type Records } from '../records';
import { repaired } from './merge';

/** Records that were removed because this owner of theirs is not there. */
export interface Orphans {
  owner: string;
  records: GameRecord[];
}

export function everyRecord(records: Records): GameRecord[] {
  return [...records.kinds().values()].flatMap((kind) => records.all(kind));
}

function clearDeadLinks(draft: Draft, record: GameRecord, { links = {} }: Kind): void {
  const dead = Object.keys(links).filter(
    (field) => record[field as never] && !draft.stored(record[field as never]),
  );
  if (dead.length > 0) draft.replace(record.id, withValues(record, dead, {}));
}

/** What belonged to an older record passes to the one that stays. */
function keepOne(draft: Draft, record: GameRecord, kind: Kind): void {
  const [first, ...others] = kind.onePer ?? [];
  if (!first || kind.mayRepeat?.(record)) return;
  const twins = draft
    .uncheckedWhere(kind.name, first, record[first as never])
    .filter((twin) => others.every((field) => twin[field as never] === record[field as never]))
    .sort(byId);
  if (twins.length < 2) return;
  const kept = twins.reduce((older, newer) => kind.combine?.(older, newer) ?? newer);
  draft.replace(kept.id, kept);
  for (const older of twins.slice(0, -1)) {
    for (const other of [...belongingsOf(draft, older), ...linkedTo(draft, older)]) {
      const fields = Object.keys(other).filter((field) => other[field as never] === older.id);
      const moved: Values = Object.fromEntries(fields.map((field) => [field, kept.id]));
      draft.replace(other.id, withValues(other, fields, moved));
    }
    draft.replace(older.id, null);
  }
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
  visit((record, kind) => keepOne(draft, record, kind));
  // First, so that a kind can move a record to another owner.
  visit((record, kind) => kind.repairLinks?.(draft, record));
  visit((record, kind) => {
    const owner = ownerIds(kind, record).find((id) => !draft.stored(id));
    const sound = repaired(kind, record);
    if (owner) orphans.push({ owner, records: draft.removeWithBelongings(record) });
    else if (!same(sound, record)) draft.replace(record.id, sound);
  });
  if (orphans.length > 0) visit((record, kind) => kind.repairLinks?.(draft, record));
  visit((record, kind) => clearDeadLinks(draft, record, kind));
  return orphans;
}
