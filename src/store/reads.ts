import { type Entry, type GameRecord, type Head, markUndone } from '../engine';
import { campaignRange, type Reading, reading, withDatabase } from './database';
import type { Report } from './job';
import { entriesIn } from './journal-rows';

const FIRST_BLOCK = 16;
const LARGEST_BLOCK = 4096;

/** Is given entries from the newest back, and says that this one and those before it are not wanted. */
export type Stop = (entry: Entry, taken: number) => boolean;

/** The first record of every campaign, which holds its name. */
export function readCampaigns(): Promise<GameRecord[]> {
  return withDatabase((db) => db.getAllFromIndex('records', 'id', 'campaign'));
}

export function readHead(campaign: string): Promise<Head | undefined> {
  return withDatabase((db) => db.get('heads', campaign));
}

/** The end of the journal's first `length` entries, oldest first. */
async function readBackwards(tx: Reading, campaign: string, length: number, stop: Stop): Promise<Entry[]> {
  const taken: Entry[] = [];
  for (
    let [end, size] = [length, FIRST_BLOCK];
    end > 0;
    [end, size] = [end - size, Math.min(size * 2, LARGEST_BLOCK)]
  ) {
    const range = IDBKeyRange.bound([campaign, end - size], [campaign, end], false, true);
    for (const row of (await tx.objectStore('journal').getAll(range)).reverse()) {
      for (const entry of entriesIn(row)
        .slice(0, length - row.start)
        .reverse()) {
        if (stop(entry, taken.length)) return taken.reverse();
        taken.push(entry);
      }
    }
  }
  return taken.reverse();
}

export function readJournal(campaign: string, length: number, stop: Stop): Promise<Entry[]> {
  return reading((tx) => readBackwards(tx, campaign, length, stop));
}

export interface Snapshot {
  /** Absent for a campaign that is not in the database. */
  head?: Head;
  records: GameRecord[];
  /** The end of the journal, oldest first. */
  entries: Entry[];
}

/** A campaign at one moment, with its journal from the place that `start` gives for a journal of that length. */
export function readSnapshot(
  campaign: string,
  start: (length: number) => number,
  report?: Report,
): Promise<Snapshot> {
  return reading(async (tx) => {
    const [head, records] = await Promise.all([
      tx.objectStore('heads').get(campaign),
      tx.objectStore('records').getAll(campaignRange(campaign)),
    ]);
    const length = head?.length ?? 0;
    const wanted = length - start(length);
    const entries = await readBackwards(tx, campaign, length, (_, taken) => {
      if (taken % 1000 === 999) report?.(taken / wanted);
      return taken >= wanted;
    });
    return { head, records, entries };
  });
}

export function readWhole(campaign: string, report?: Report): Promise<Snapshot> {
  return readSnapshot(campaign, () => 0, report);
}

/** The newest entries, or those of one topic, newest first. */
export function readEntries(
  campaign: string,
  { topic, limit }: { topic?: string; limit: number },
): Promise<Entry[]> {
  return reading(async (tx) => {
    if (!topic) {
      const length = (await tx.objectStore('heads').get(campaign))?.length ?? 0;
      return markUndone(await readBackwards(tx, campaign, length, (_, taken) => taken >= limit)).reverse();
    }
    const found: Entry[] = [];
    const lines = (): Entry[] => markUndone(found).filter((entry) => entry.topic === topic);
    let at = await tx
      .objectStore('journal')
      .index('topic')
      .openCursor(campaignRange(campaign, topic), 'prev');
    for (; at && lines().length < limit; at = await at.continue())
      found.unshift(...entriesIn(at.value).filter((entry) => (entry.topic ?? entry.about) === topic));
    return lines().reverse().slice(0, limit);
  });
}
