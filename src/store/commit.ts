import { type CampaignData, emptyHead, headAfter, messageOf, Refusal, type Step } from '../engine';
import { campaignRange, type Writing, writing } from './database';
import { FORMAT } from './format';
import { newDeviceId } from './ids';
import { batches, type Report } from './job';
import { entriesIn, rowOf, rowsOf } from './journal-rows';

export const CHANNEL = 'rushlight';

export type Write =
  | { type: 'step'; step: Step }
  /** Each campaign takes the place of the one with its id. An empty one erases it. */
  | { type: 'replace'; campaigns: CampaignData[] };

/** What every tab is told. */
export type CommitEvent = { status: 'saved'; step: Step } | { status: 'replaced'; campaigns: string[] };

export type Reply =
  | { status: 'saved' | 'replaced' }
  /** The journal does not end where the step expects: the step before is not in yet, or another tab has written. */
  | { status: 'stale' }
  | { status: 'failed'; reason: string };

/** The one way to write. The worker calls it, and the page does where no worker answers. */
export async function commit(write: Write, format: number, report?: Report): Promise<Reply> {
  if (format !== FORMAT) return { status: 'failed', reason: 'The app is between two versions. Reload it.' };
  try {
    if (write.type === 'replace') {
      await writing((tx) => replace(tx, write.campaigns, report));
      return broadcast({ status: 'replaced', campaigns: write.campaigns.map(({ id }) => id) });
    }
    const { step } = write;
    return (await writing((tx) => append(tx, step)))
      ? broadcast({ status: 'saved', step })
      : { status: 'stale' };
  } catch (error) {
    return { status: 'failed', reason: reasonFor(error) };
  }
}

function broadcast(event: CommitEvent): Reply {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(event);
  channel.close();
  return { status: event.status };
}

function reasonFor(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  if ((error as Error | null)?.name === 'QuotaExceededError') return 'This device’s storage is full.';
  return `The browser’s storage failed: ${messageOf(error)}`;
}

/** Says whether the step is in the journal, so that sending one twice does no harm. */
async function append(tx: Writing, { entry, written, follows, head }: Step): Promise<boolean> {
  const { campaign, device } = head;
  const start = head.length - 1;
  const stored = (await tx.objectStore('heads').get(campaign)) ?? emptyHead(campaign, device);
  if (stored.length > start) {
    const row = await tx.objectStore('journal').get([campaign, start]);
    return !!row && entriesIn(row)[0]?.id === entry.id;
  }
  if (stored.length < start || stored.last !== follows || stored.device !== device) return false;
  const records = tx.objectStore('records');
  await all(function* () {
    for (const [id, record] of written) yield record ? records.put(record) : records.delete([campaign, id]);
    yield tx.objectStore('journal').add(rowOf(campaign, start, [entry]));
    yield tx.objectStore('heads').put(head);
  });
  return true;
}

async function replace(tx: Writing, campaigns: CampaignData[], report?: Report): Promise<void> {
  const [records, journal, heads] = [
    tx.objectStore('records'),
    tx.objectStore('journal'),
    tx.objectStore('heads'),
  ];
  for (const [place, { id, entries, records: held }] of campaigns.entries()) {
    // The device that made the backup may have gone on, so entries made from here are a new device's.
    const head = entries.reduce(headAfter, emptyHead(id, newDeviceId()));
    const requests = [
      () => records.delete(campaignRange(id)),
      () => journal.delete(campaignRange(id)),
      () => (held.length > 0 ? heads.put(head) : heads.delete(id)),
      ...held.map((record) => () => records.put(record)),
      ...[...rowsOf(id, entries)].map((row) => () => journal.add(row)),
    ];
    for (const [batch, done] of batches(requests)) {
      await all(function* () {
        for (const request of batch) yield request();
      });
      report?.((place + done) / campaigns.length);
    }
  }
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
