import type { GameRecord } from '../engine/records';
import { lastSeq, under, withDatabase } from './database';
import type { SavedEntry } from './entry';

export interface Page {
  /** Only entries with this topic. */
  topic?: string;
  /** Only entries older than this sequence number. */
  before?: number;
  limit: number;
}

/** The first record of every campaign, which holds its name. */
export function readCampaigns(): Promise<GameRecord[]> {
  return withDatabase((db) => db.getAllFromIndex('records', 'id', 'campaign'));
}

/** A campaign's records as they stood when the journal ended at `asOf`. */
export function readRecords(campaign: string): Promise<{ records: GameRecord[]; asOf: number }> {
  return withDatabase(async (db) => {
    const tx = db.transaction(['records', 'entries']);
    const [records, asOf] = await Promise.all([
      tx.objectStore('records').getAll(under(campaign)),
      lastSeq(tx),
      tx.done,
    ]);
    return { records, asOf };
  });
}

/** Newest first. */
export function readEntries(
  campaign: string,
  { topic, before = Infinity, limit }: Page,
): Promise<SavedEntry[]> {
  return withDatabase(async (db) => {
    const start = topic ? [campaign, topic] : [campaign];
    const tx = db.transaction('entries');
    tx.done.catch(() => {});
    const range = IDBKeyRange.bound(start, [...start, before], false, true);
    const entries: SavedEntry[] = [];
    let at = await tx.store.index(topic ? 'topic' : 'campaign').openCursor(range, 'prev');
    while (at && entries.push(at.value) < limit) at = await at.continue();
    return entries;
  });
}

/** A campaign's records and whole journal, oldest first, at one moment. */
export function readWhole(campaign: string): Promise<{ records: GameRecord[]; entries: SavedEntry[] }> {
  return withDatabase(async (db) => {
    const tx = db.transaction(['records', 'entries']);
    const [records, entries] = await Promise.all([
      tx.objectStore('records').getAll(under(campaign)),
      tx.objectStore('entries').index('campaign').getAll(under(campaign)),
      tx.done,
    ]);
    return { records, entries };
  });
}
