import type { GameRecord } from '../engine';
import type { Entry } from './entry';

/** Brings one record of the format before up to this one. Pure, and never changed once released. */
export type Migration = (record: GameRecord) => GameRecord;

/** The first takes format 1 to 2. The database, its journal and files all pass through this list. */
export const MIGRATIONS: readonly Migration[] = [];

export const FORMAT = MIGRATIONS.length + 1;

export const NEWER_DATA = 'A newer Rushlight has saved here. Update this one to go on; nothing was changed.';

export function migrateRecord(record: GameRecord, from: number, migrations = MIGRATIONS): GameRecord {
  return migrations.slice(from - 1).reduce((result, migrate) => migrate(result), record);
}

/** The records inside an entry move too, so that it can still be undone. */
export function migrateEntry<T extends Entry>(entry: T, from: number, migrations = MIGRATIONS): T {
  if (from > migrations.length) return entry;
  const changes = entry.changes.map((change) => ({
    ...change,
    before: change.before && migrateRecord(change.before, from, migrations),
    after: change.after && migrateRecord(change.after, from, migrations),
  }));
  return { ...entry, changes };
}
