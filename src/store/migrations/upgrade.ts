import { type IDBPTransaction, unwrap } from 'idb';
import { type CampaignData, emptyHead, type GameRecord, headAfter } from '../../engine';
import { UPGRADE_CHANNEL } from '../format';
import { newDeviceId } from '../ids';
import { BATCH, batches, type Report } from '../job';
import { entriesIn, type JournalRow, rowsOf } from '../journal-rows';
import { Format1Journal } from './format-1-journal';
import { runMigrations } from './migrate';

export type Upgrading = IDBPTransaction<unknown, string[], 'versionchange'>;

const REPORT_EVERY = 250;
/** The share of the time that reading takes. */
const READING = 0.7;

/** Format 1 kept all campaigns' lines in one store. They are read in batches, as they may not fit in memory. */
async function readFormat1(
  tx: Upgrading,
  records: Map<string, GameRecord[]>,
  report: Report,
): Promise<CampaignData[]> {
  const journals = new Map([...records.keys()].map((id) => [id, new Format1Journal(id)]));
  const store = tx.objectStore('entries');
  const total = await store.count();
  let range: IDBKeyRange | undefined;
  for (let read = 0; read < total; read += BATCH) {
    const lines = await store.getAll(range, BATCH);
    for (const line of lines) journals.get(line.campaign)?.add(line);
    range = IDBKeyRange.lowerBound(lines.at(-1).seq, true);
    report(read / total);
  }
  return [...journals].map(([id, journal]) => journal.finish(records.get(id) ?? []));
}

async function readCampaigns(tx: Upgrading, from: number, report: Report): Promise<CampaignData[]> {
  const records = new Map<string, GameRecord[]>();
  for (const record of await tx.objectStore('records').getAll()) {
    if (!records.has(record.campaign)) records.set(record.campaign, []);
    records.get(record.campaign)?.push(record);
  }
  if (from === 1) return readFormat1(tx, records, report);
  const rows: JournalRow[] = await tx.objectStore('journal').getAll();
  return [...records].map(([id, own]) => ({
    id,
    records: own,
    entries: rows.filter(({ campaign }) => campaign === id).flatMap(entriesIn),
  }));
}

async function writeCampaign(tx: Upgrading, campaign: CampaignData, report: Report): Promise<void> {
  const { id, records, entries } = campaign;
  const rows = [
    ...records.map((record) => ['records', record] as const),
    ...[...rowsOf(id, entries)].map((row) => ['journal', row] as const),
    ['heads', entries.reduce(headAfter, emptyHead(id, newDeviceId()))] as const,
  ];
  for (const [batch, done] of batches(rows)) {
    // Requests end in order, and one that fails aborts the rest, so it is enough to wait for the last.
    for (const [store, row] of batch) unwrap(tx).objectStore(store).put(row);
    await tx.objectStore('heads').get(id);
    report(done);
  }
}

/**
 * Reads every campaign, makes the stores afresh, and writes each back in today's format. It is all in the one
 * transaction that changes the database's version, so the old data stays whole until the new is complete.
 */
export async function upgrade(tx: Upgrading, from: number, createStores: () => void): Promise<void> {
  const channel = new BroadcastChannel(UPGRADE_CHANNEL);
  let progress = 0;
  const timer = setInterval(() => channel.postMessage(progress), REPORT_EVERY);
  channel.postMessage(progress);
  try {
    const campaigns = await readCampaigns(tx, from, (done) => (progress = done * READING));
    for (const name of [...tx.db.objectStoreNames])
      if (!name.startsWith('picture')) tx.db.deleteObjectStore(name);
    createStores();
    for (const [place, campaign] of campaigns.entries()) {
      await writeCampaign(tx, runMigrations(campaign, from), (done) => {
        progress = READING + ((1 - READING) * (place + done)) / campaigns.length;
      });
    }
    await tx.done;
  } finally {
    clearInterval(timer);
    channel.close();
  }
}
