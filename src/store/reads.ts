import type { GameRecord } from '../engine';
import { campaignRange, lastSeq, withDatabase } from './database';
import type { SavedEntry } from './entry';
import { BATCH, type Report } from './job';

export interface JournalQuery {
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
      tx.objectStore('records').getAll(campaignRange(campaign)),
      lastSeq(tx),
      tx.done,
    ]);
    return { records, asOf };
  });
}

/** Where this device's journal ends. */
export function readEnd(): Promise<number> {
  return withDatabase(async (db) => {
    const tx = db.transaction(['records', 'entries']);
    return (await Promise.all([lastSeq(tx), tx.done]))[0];
  });
}

/** Newest first. */
export function readEntries(
  campaign: string,
  { topic, before = Infinity, limit }: JournalQuery,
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
export function readWhole(
  campaign: string,
  report?: Report,
): Promise<{ records: GameRecord[]; entries: SavedEntry[] }> {
  return withDatabase(async (db) => {
    const tx = db.transaction(['records', 'entries']);
    tx.done.catch(() => {});
    const journal = tx.objectStore('entries').index('campaign');
    const records = await tx.objectStore('records').getAll(campaignRange(campaign));
    const total = await journal.count(campaignRange(campaign));
    const entries: SavedEntry[] = [];
    for (let read = 0; read < total; read += BATCH) {
      const rest = IDBKeyRange.bound([campaign, entries.at(-1)?.seq ?? 0], [campaign, []], true);
      entries.push(...(await journal.getAll(rest, BATCH)));
      report?.(entries.length / total);
    }
    await tx.done;
    return { records, entries };
  });
}
