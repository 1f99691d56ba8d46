import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import { type GameRecord, type Head, Refusal } from '../engine';
import { FORMAT, NEWER_DATA } from './format';
import type { JournalRow } from './journal-rows';
import { withTimeout } from './timeout';

interface Schema extends DBSchema {
  records: { key: [campaign: string, id: string]; value: GameRecord; indexes: { id: string } };
  journal: {
    key: [campaign: string, start: number];
    value: JournalRow;
    indexes: { topic: [string, string, number] };
  };
  heads: { key: string; value: Head };
}

export const STORES = ['records', 'journal', 'heads'] as const;
export type Database = IDBPDatabase<Schema>;
export type Reading = IDBPTransaction<Schema, typeof STORES>;
export type Writing = IDBPTransaction<Schema, typeof STORES, 'readwrite'>;

const OPEN_TIMEOUT = 10_000;
let connection: Promise<Database> | undefined;

export async function openDatabase(): Promise<Database> {
  const opening: Promise<Database> = openDB<Schema>('rushlight', FORMAT, {
    upgrade(db) {
      db.createObjectStore('records', { keyPath: ['campaign', 'id'] }).createIndex('id', 'id');
      db.createObjectStore('journal', { keyPath: ['campaign', 'start'] }).createIndex('topic', 'topics', {
        multiEntry: true,
      });
      db.createObjectStore('heads', { keyPath: 'campaign' });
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
    throw (error as Error).name === 'VersionError' ? new Refusal(NEWER_DATA) : error;
  }
}

function abort(tx: Writing): void {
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
    const tx = db.transaction(STORES, 'readwrite', { durability: 'strict' });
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

/** One transaction, so that all that `work` reads is of one moment. */
export function reading<T>(work: (tx: Reading) => Promise<T>): Promise<T> {
  return withDatabase(async (db) => {
    const tx = db.transaction(STORES);
    return (await Promise.all([work(tx), tx.done]))[0];
  });
}
