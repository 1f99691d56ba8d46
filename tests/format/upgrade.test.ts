import 'fake-indexeddb/auto';
import { deleteDB, openDB } from 'idb';
import { afterEach, expect, test, vi } from 'vitest';
import { commit } from '../../src/store/commit';
import { openDatabase } from '../../src/store/database';
import { FORMAT, followUpgrade, NEWER_DATA, UPGRADE_CHANNEL } from '../../src/store/format';
import { eachRecord } from '../../src/store/migrations/each-record';
import { MIGRATIONS } from '../../src/store/migrations/migrate';
import { upgrade } from '../../src/store/migrations/upgrade';
import { readCampaigns, readHead, readWhole } from '../../src/store/reads';
import { dumpDatabase, layDatabase } from './dump';
import { frozen } from './frozen';
import { OLO, OldGame } from './old-game';
import { keyed, replayed } from './opening';

const released = [...MIGRATIONS];

afterEach(async () => {
  vi.restoreAllMocks();
  vi.useRealTimers();
  MIGRATIONS.splice(0, Infinity, ...released);
  await deleteDB('rushlight');
});

/** A format 1 database in which Olo had 10 coins, and has 7. */
async function layOld(old = new OldGame().step('Paid', { [OLO]: { coins: 7 } })) {
  const dump = frozen(1, 'database.json.gz');
  dump.stores.records.rows = old.records;
  dump.stores.entries.rows = old.entries.map((entry, seq) => ({ ...entry, seq }));
  await layDatabase(dump);
  return dumpDatabase();
}

async function coinsInJournal() {
  const { records, entries } = await readWhole('old');
  expect(replayed({ id: 'old', entries })).toEqual(keyed(records));
  return entries.flatMap(({ changes }) => changes.flatMap(({ after }) => after?.coins ?? []));
}

const FAULTS = {
  throws() {
    throw new DOMException('', 'UnknownError');
  },
  'succeeds, and then the transaction aborts'(make) {
    const request = make();
    request.addEventListener('success', () => request.transaction.abort());
    return request;
  },
};

test.each(Object.entries(FAULTS))(
  'when any request %s, the old database stays whole and the next start tries again',
  async (_, fault) => {
    const before = await layOld();
    let step = 1;
    for (; ; step++) {
      let made = 0;
      for (const name of ['count', 'get', 'getAll', 'put']) {
        const real = IDBObjectStore.prototype[name];
        vi.spyOn(IDBObjectStore.prototype, name).mockImplementation(function (...args) {
          return ++made === step ? fault(() => real.apply(this, args)) : real.apply(this, args);
        });
      }
      const db = await openDatabase().catch(() => undefined);
      vi.restoreAllMocks();
      db?.close();
      if (made < step) break;
      expect([db, await dumpDatabase()], `request ${step}`).toEqual([undefined, before]);
    }
    // Three reads; three records, a row of the journal and the head; and the read that waits for those.
    expect(step - 1).toBe(9);
    expect(await coinsInJournal()).toEqual([10, 7]);
  },
);

test('a journal of several batches comes whole, and the head is a new device’s', async () => {
  const old = new OldGame();
  const coins = Array.from({ length: 2100 }, (_, at) => 11 + (at % 2));
  for (const count of coins) old.step('Counted', { [OLO]: { coins: count } });
  await layOld(old);
  expect(await coinsInJournal()).toEqual([10, ...coins]);
  const head = await readHead('old');
  expect(head).toMatchObject({ length: 2102, tick: 2102 });
  expect(head.has).not.toHaveProperty(head.device);
});

const changingCoins = (change) =>
  eachRecord('character', (record) => [{ ...record, coins: change(record.coins) }]);
const [doubled, tipped] = [changingCoins((n) => n * 2), changingCoins((n) => n + 1)];

test('several formats at once run in order, and once, though two connections open together', async () => {
  MIGRATIONS.push([doubled], [tipped]);
  await layOld();
  const reports = [];
  const unfollow = followUpgrade((done) => reports.push(done));
  for (const db of await Promise.all([openDatabase(), openDatabase()])) db.close();
  expect(await coinsInJournal()).toEqual([21, 15]);
  await vi.waitFor(() => expect(reports[0]).toBe(0));
  unfollow();
});

test('a later format starts from today’s journal, and this app then refuses the database by name', async () => {
  await layOld();
  await readCampaigns();
  const { stores } = await dumpDatabase();
  MIGRATIONS.push([doubled]);
  const db = await openDB('rushlight', FORMAT + 1, {
    upgrade: (db, from, _, tx) =>
      upgrade(tx, from, () => {
        for (const [name, { options }] of Object.entries(stores))
          if (!db.objectStoreNames.contains(name)) db.createObjectStore(name, options);
      }),
  });
  const [olo, [{ json }]] = [await db.get('records', ['old', OLO]), await db.getAll('journal')];
  db.close();
  expect(olo).toMatchObject({ coins: 14 });
  expect(json).toContain('"before":{"coins":20},"after":{"coins":14}');
  await expect(readCampaigns()).rejects.toThrow(NEWER_DATA);
  expect(await commit({ type: 'replace', campaigns: [] }, FORMAT)).toEqual({
    status: 'failed',
    reason: NEWER_DATA,
  });
});

test('a migration that throws leaves the old format whole, and says why', async () => {
  const before = await layOld();
  MIGRATIONS.push([
    () => {
      throw new Error('Ten is too many');
    },
  ]);
  await expect(readCampaigns()).rejects.toThrow('Ten is too many');
  expect(await dumpDatabase()).toEqual(before);
});

test.each([
  [true, 'opened'],
  [false, 'The browser’s storage did not answer.'],
])('an open that has to wait a minute, for an upgrade: %s', async (upgrading, result) => {
  await layOld();
  // It keeps the open waiting, as another tab's upgrade would.
  const other = await openDB('rushlight');
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const opening = openDatabase().then(
    (db) => db.close() ?? 'opened',
    ({ message }) => message,
  );
  if (upgrading) {
    const channel = new BroadcastChannel(UPGRADE_CHANNEL);
    await new Promise((resolve) => {
      const unfollow = followUpgrade(() => resolve(unfollow()));
      channel.postMessage(0.5);
    });
    channel.close();
  }
  await vi.advanceTimersByTimeAsync(60_000);
  other.close();
  expect(await opening).toBe(result);
  await readCampaigns();
});
