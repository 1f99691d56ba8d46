import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB, type StoreNames } from 'idb';
import { type GameRecord, type Head, Refusal, SCOPE_FIELDS, type ScopeField } from '../engine';
import { FORMAT, followUpgrade, NEWER_DATA } from './format';
import type { JournalRow } from './journal-rows';
import type { Upgrading, upgrade } from './migrations/upgrade';
import type { PictureFile } from './pictures/bytes';
import { withTimeout } from './timeout';

/** That a campaign holds a picture of this many bytes. */
export interface PictureUse {
  campaign: string;
  hash: string;
  size: number;
}

interface Schema extends DBSchema {
  records: {
    key: [campaign: string, id: string];
    value: GameRecord;
    indexes: { id: string } & Record<'kind' | ScopeField, [campaign: string, value: string]>;
  };
  journal: {
    key: [campaign: string, start: number];
    value: JournalRow;
    indexes: { topic: [string, string, number] };
  };
  heads: { key: string; value: Head };
  pictures: { key: string; value: PictureFile };
  pictureUses: { key: [campaign: string, hash: string]; value: PictureUse };
}

const STORES = ['records', 'journal', 'heads'] as const;
export type Database = IDBPDatabase<Schema>;
type Stores = readonly StoreNames<Schema>[];
export type Reading = IDBPTransaction<Schema, Stores>;
export type Writing = IDBPTransaction<Schema, Stores, 'readwrite'>;

type Upgrade = typeof upgrade;

const OPEN_TIMEOUT = 10_000;
let connection: Promise<Database> | undefined;

/** Every store and index. An upgrade deletes the old ones, but for the pictures', and calls this too. */
function createStores(db: Database): void {
  const records = db.createObjectStore('records', { keyPath: ['campaign', 'id'] });
  records.createIndex('id', 'id');
  for (const field of ['kind', ...SCOPE_FIELDS] as const) records.createIndex(field, ['campaign', field]);
  db.createObjectStore('journal', { keyPath: ['campaign', 'start'] }).createIndex('topic', 'topics', {
    multiEntry: true,
  });
  db.createObjectStore('heads', { keyPath: 'campaign' });
  if (db.objectStoreNames.contains('pictures')) return;
  db.createObjectStore('pictures', { keyPath: 'hash' });
  db.createObjectStore('pictureUses', { keyPath: ['campaign', 'hash'] });
}

/** An upgrade's code is loaded only for an old database. Its transaction cannot wait for that, so it begins again. */
async function connect(upgrade?: Upgrade): Promise<Database> {
  let isOld = false;
  // Why an upgrade failed: the open request says only that it was aborted.
  let cause: unknown;
  const opening: Promise<Database> = openDB<Schema>('rushlight', FORMAT, {
    upgrade(db, from, _to, tx) {
      tx.done.catch(() => {});
      isOld = from > 0;
      if (!isOld) return createStores(db);
      if (!upgrade) return abort(tx);
      upgrade(tx as object as Upgrading, from, () => createStores(db)).catch((error: unknown) => {
        cause = tx.error ?? error;
        abort(tx);
      });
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
    return await opening;
  } catch (error) {
    if (isOld && !upgrade) return connect((await import('./migrations/upgrade')).upgrade);
    throw (error as Error).name === 'VersionError' ? new Refusal(NEWER_DATA) : (cause ?? error);
  }
}

export async function openDatabase(): Promise<Database> {
  let upgrading = false;
  const unfollow = followUpgrade(() => (upgrading = true));
  const opening = connect();
  try {
    return await withTimeout(OPEN_TIMEOUT, opening, 'The browser’s storage did not answer.');
  } catch (error) {
    // An upgrade, here or in another tab, takes as long as it takes.
    if (upgrading) return opening;
    throw error;
  } finally {
    unfollow();
  }
}

function abort(tx: Pick<Writing, 'abort'>): void {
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
export function writing<T>(work: (tx: Writing) => Promise<T>, stores: Stores = STORES): Promise<T> {
  return withDatabase(async (db) => {
    const tx = db.transaction(stores, 'readwrite', { durability: 'strict' });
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
export function reading<T>(work: (tx: Reading) => Promise<T>, stores: Stores = STORES): Promise<T> {
  return withDatabase(async (db) => {
    const tx = db.transaction(stores);
    return (await Promise.all([work(tx), tx.done]))[0];
  });
}
