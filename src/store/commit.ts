import { type Clash, type GameRecord, mergeAll, messageOf, Refusal, type Written } from '../engine';
import { campaignRange, lastSeq, type Writing, writing } from './database';
import type { Entry, SavedEntry } from './entry';
import { FORMAT } from './format';
import { batches, type Report } from './job';

export const CHANNEL = 'rushlight';

/** A whole campaign, as a backup holds it. */
export interface CampaignData {
  id: string;
  records: GameRecord[];
  entries: Entry[];
}

export type Write =
  /** `follows` is an entry sent earlier and not yet acknowledged, which must be in first. */
  | { type: 'entry'; entry: Entry; follows?: string }
  /** Each campaign takes the place of the one with its id. An empty one erases it. */
  | { type: 'replace'; campaigns: CampaignData[] };

/** `written` is how the entry's records stood when the journal ended at `asOf`. */
export interface Saved {
  status: 'saved';
  entry: SavedEntry;
  written: Written;
  asOf: number;
  /** For an entry that was in already: the id of the campaign's entry at `asOf`. */
  newest?: string;
}

/** What every tab is told. */
export type CommitEvent = Saved | { status: 'replaced'; campaigns: string[] };

export type Reply =
  | CommitEvent
  /** With no clash: another tab undid or redid the same step first. */
  | { status: 'clash'; clash?: Clash }
  | { status: 'early' }
  | { status: 'failed'; reason: string };

/** The one way to write. The worker calls it, and the page does where no worker answers. */
export async function commit(write: Write, format: number, report?: Report): Promise<Reply> {
  if (format !== FORMAT) return { status: 'failed', reason: 'The app is between two versions. Reload it.' };
  try {
    const reply = await writing((tx) =>
      write.type === 'entry' ? append(tx, write.entry, write.follows) : replace(tx, write.campaigns, report),
    );
    if (reply.status === 'saved' || reply.status === 'replaced') {
      const channel = new BroadcastChannel(CHANNEL);
      channel.postMessage(reply);
      channel.close();
    }
    return reply;
  } catch (error) {
    return { status: 'failed', reason: reasonFor(error) };
  }
}

function reasonFor(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  if ((error as Error | null)?.name === 'QuotaExceededError') return 'This device’s storage is full.';
  return `The browser’s storage failed: ${messageOf(error)}`;
}

async function append(tx: Writing, entry: Entry, follows: string | undefined): Promise<Reply> {
  const records = tx.objectStore('records');
  const entries = tx.objectStore('entries');
  // Each read is async, so that one that throws leaves the others with a handler for the abort.
  const entryWith = async (id: string | undefined): Promise<SavedEntry | undefined> =>
    id ? entries.index('id').get([entry.campaign, id]) : undefined;
  const [known, earlier, target, last, found] = await Promise.all([
    entryWith(entry.id),
    entryWith(follows),
    entryWith(entry.undoes ?? entry.redoes),
    lastSeq(tx),
    Promise.all(entry.changes.map(async ({ id }) => records.get([entry.campaign, id]))),
  ]);
  const current = new Map(entry.changes.map(({ id }, at) => [id, found[at] ?? null]));
  if (known) {
    const end = await entries.get(last);
    const newest = end?.campaign === entry.campaign ? end.id : undefined;
    return { status: 'saved', entry: known, written: [...current], asOf: last, newest };
  }
  if (follows && !earlier) return { status: 'early' };
  if ((entry.undoes && (!target || target.undone)) || (entry.redoes && !target?.undone))
    return { status: 'clash' };

  const merged = mergeAll(entry.changes, (id) => current.get(id));
  if ('clash' in merged) return { status: 'clash', clash: merged.clash };
  const saved = { ...entry, seq: last + 1 };
  await all(function* () {
    for (const [id, record] of merged.written)
      yield record ? records.put(record) : records.delete([entry.campaign, id]);
    if (target) yield entries.put({ ...target, undone: Boolean(entry.undoes) });
    yield entries.add(saved);
  });
  return { status: 'saved', entry: saved, written: merged.written, asOf: saved.seq };
}

async function replace(tx: Writing, campaigns: CampaignData[], report?: Report): Promise<Reply> {
  const records = tx.objectStore('records');
  const entries = tx.objectStore('entries');
  let seq = await lastSeq(tx);
  for (const [place, campaign] of campaigns.entries()) {
    const old = await entries.index('campaign').getAllKeys(campaignRange(campaign.id));
    const requests = [
      () => records.delete(campaignRange(campaign.id)),
      ...old.map((key) => () => entries.delete(key)),
      ...campaign.records.map((record) => () => records.put(record)),
      ...campaign.entries.map((entry) => () => entries.add({ ...entry, seq: ++seq })),
    ];
    for (const [batch, done] of batches(requests)) {
      await all(function* () {
        for (const request of batch) yield request();
      });
      report?.((place + done) / campaigns.length);
    }
  }
  return { status: 'replaced', campaigns: campaigns.map(({ id }) => id) };
}

/** Makes the requests without waiting for each. If one throws, those before it still have a handler for the abort. */
async function all(requests: () => Iterable<Promise<unknown>>): Promise<void> {
  const made: Promise<unknown>[] = [];
  for (const request of requests()) {
    request.catch(() => {});
    made.push(request);
  }
  await Promise.all(made);
}
