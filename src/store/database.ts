import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import { type GameRecord, Refusal } from '../engine';
import type { SavedEntry } from './entry';
import { MIGRATIONS, type Migration, migrateEntry, migrateRecord, NEWER_DATA } from './format';
import { withTimeout } from './timeout';

interface Schema extends DBSchema {
  records: { key: [campaign: string, id: string]; value: GameRecord; indexes: { id: string } };
  entries: {
    key: number;
    value: SavedEntry;
    indexes: { id: [string, string]; campaign: [string, number]; topic: [string, string, number] };
  };
}

export type Database = IDBPDatabase<Schema>;
export type Writing = IDBPTransaction<Schema, ['records', 'entries'], 'readwrite'>;
type Upgrading = IDBPTransaction<Schema, ('records' | 'entries')[], 'versionchange'>;

const OPEN_TIMEOUT = 10_000;
let connection: Promise<Database> | undefined;

export async function openDatabase(migrations = MIGRATIONS): Promise<Database> {
  // Why a migration failed: the open request says only that it was aborted.
  let cause: unknown;
  const opening: Promise<Database> = openDB<Schema>('rushlight', migrations.length + 1, {
    upgrade(db, from, _to, tx) {
      // The failure is reported by the open request.
      tx.done.catch(() => {});
      if (from > 0) {
        return void migrate(tx, from, migrations).catch((error: unknown) => {
          cause = error;
          abort(tx);
        });
      }
      db.createObjectStore('records', { keyPath: ['campaign', 'id'] }).createIndex('id', 'id');
      const entries = db.createObjectStore('entries', { keyPath: 'seq' });
      entries.createIndex('id', ['campaign', 'id'], { unique: true });
      entries.createIndex('campaign', ['campaign', 'seq']);
      entries.createIndex('topic', ['campaign', 'topic', 'seq']);
    },
    blocking() {
      connection = undefined;
      void opening.then((db) => db.close());
    },
    terminated() {
      connection = undefined;
    },
  });
  try {
    return await withTimeout(OPEN_TIMEOUT, opening, 'The browser’s storage did not answer.');
  } catch (error) {
    throw (error as Error).name === 'VersionError' ? new Refusal(NEWER_DATA) : (cause ?? error);
  }
}

async function migrate(tx: Upgrading, from: number, migrations: readonly Migration[]): Promise<void> {
  for (let at = await tx.objectStore('records').openCursor(); at; at = await at.continue()) {
    await at.update(migrateRecord(at.value, from, migrations));
  }
  for (let at = await tx.objectStore('entries').openCursor(); at; at = await at.continue()) {
    await at.update(migrateEntry(at.value, from, migrations));
  }
}

function abort(tx: Writing | Upgrading): void {
  try {
    tx.abort();
  } catch {
    // A failed request has aborted it already.
  }
}

/** Runs `work`, and once more on a new connection if it fails: iOS drops connections in the background. */
export async function withDatabase<T>(work: (db: Database) => Promise<T>): Promise<T> {
  for (let last = false; ; last = true) {
    connection ??= openDatabase();
    const used = connection;
    try {
      return await work(await used);
    } catch (error) {
      if (connection === used) connection = undefined;
      used.then(
        (db) => db.close(),
        () => {},
      );
      if (last || error instanceof Refusal) throw error;
    }
  }
}

/** One strict transaction, saved only when it is done. `work` must await nothing but its requests. */
export function writing<T>(work: (tx: Writing) => Promise<T>): Promise<T> {
  return withDatabase(async (db) => {
    const tx = db.transaction(['records', 'entries'], 'readwrite', { durability: 'strict' });
    const working = work(tx).catch((error: unknown) => {
      abort(tx);
      throw error;
    });
    return (await Promise.all([working, tx.done]))[0];
  });
}

/** Every key that starts with these parts. An array sorts after any text or number. */
export function campaignRange(...parts: string[]): IDBKeyRange {
  return IDBKeyRange.bound(parts, [...parts, []]);
}

export async function lastSeq(
  tx: IDBPTransaction<Schema, ['records', 'entries'], IDBTransactionMode>,
): Promise<number> {
  return (await tx.objectStore('entries').openKeyCursor(null, 'prev'))?.key ?? 0;
}
