import { type Entry, type GameRecord, type Head, markUndone } from '../engine';
import { campaignRange, type Reading, reading, withDatabase } from './database';
import type { Report } from './job';
import { entriesIn } from './journal-rows';
import { type Scope, type ScopePlan, scopesAround, type Unread } from './scopes';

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
  /** Absent if `records` has them all. */
  unread?: Unread;
}

/** A scope and all that loads with it, in one transaction. */
function readScope(campaign: string, plan: ScopePlan, first: Scope): ReturnType<Unread['read']> {
  return reading(async (tx) => {
    const store = tx.objectStore('records');
    const scopes = new Map<string, Scope>();
    async function read(scope: Scope): Promise<GameRecord[]> {
      if (scopes.has(`${scope}`)) return [];
      scopes.set(`${scope}`, scope);
      const [field, value = ''] = scope;
      if (!field) return store.getAll(campaignRange(campaign));
      const found = await (field === 'id' ? store : store.index(field)).getAll(
        IDBKeyRange.only([campaign, value]),
      );
      if (field === 'kind') return found;
      const around = await Promise.all(found.flatMap((record) => scopesAround(plan, record)).map(read));
      return [...found, ...around.flat()];
    }
    return { records: await read(first), scopes: [...scopes.values()] };
  });
}

/** The records of every kind that is not in the plan. */
async function readUnscoped(
  tx: Reading,
  campaign: string,
  plan: ScopePlan,
): Promise<Pick<Snapshot, 'records' | 'unread'>> {
  const store = tx.objectStore('records');
  if (Object.keys(plan).length === 0) return { records: await store.getAll(campaignRange(campaign)) };
  const index = store.index('kind');
  const kinds = new Set<string>();
  const records: GameRecord[][] = [];
  // It jumps from kind to kind, so a start takes no longer for the records that it leaves.
  for (let at = await index.openKeyCursor(campaignRange(campaign)); at; ) {
    const [, kind] = at.key;
    const isScoped = Object.hasOwn(plan, kind);
    if (isScoped) kinds.add(kind);
    const [found, next] = await Promise.all([
      isScoped ? [] : index.getAll([campaign, kind]),
      at.continue([campaign, `${kind}\0`]),
    ]);
    records.push(found);
    at = next;
  }
  return {
    records: records.flat(),
    unread: {
      kinds,
      count: (kind) => withDatabase((db) => db.countFromIndex('records', 'kind', [campaign, kind])),
      read: (scope) => readScope(campaign, plan, scope),
    },
  };
}

/**
 * A campaign at one moment, with its journal from the place that `start` gives for a journal of that length.
 * The kinds in `plan` are left to be read later.
 */
export function readSnapshot(
  campaign: string,
  start: (length: number) => number,
  report?: Report,
  plan: ScopePlan = {},
): Promise<Snapshot> {
  return reading(async (tx) => {
    const [head, records] = await Promise.all([
      tx.objectStore('heads').get(campaign),
      readUnscoped(tx, campaign, plan),
    ]);
    const length = head?.length ?? 0;
    const wanted = length - start(length);
    const entries = await readBackwards(tx, campaign, length, (_, taken) => {
      if (taken % 1000 === 999) report?.(taken / wanted);
      return taken >= wanted;
    });
    return { head, ...records, entries };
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
