import 'fake-indexeddb/auto';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { seededChance } from '../../src/engine/chance';
import { commit, type Reply, type Write } from '../../src/store/commit';
import { writing } from '../../src/store/database';
import { FORMAT } from '../../src/store/format';
import { readWhole } from '../../src/store/reads';
import { Store } from '../../src/store/store';
import { addPouch, Pouch, pay, rename } from '../support/pouch';

const chance = seededChance('store');
const direct = (write: Write) => commit(write, FORMAT);
let campaign = '';
let complaints: string[] = [];

beforeEach(({ task }) => {
  campaign = task.id;
  complaints = [];
});
afterEach(() => vi.restoreAllMocks());

async function tab(post: (write: Write) => Promise<Reply> = direct) {
  const store = new Store(post, (message) => complaints.push(message));
  await store.open(campaign);
  return store;
}

async function withPouch(coins: number, post = direct) {
  const store = await tab(post);
  store.play(addPouch, coins, chance);
  await store.outbox.flushed();
  return store;
}

const coinsIn = (store: Store) => store.records.all(Pouch)[0]?.coins;

test('a result shows before it is saved, and is there after a restart', async () => {
  const store = await withPouch(10);
  store.play(pay, 3, chance);
  expect([coinsIn(store), store.outbox.entries.value.length]).toEqual([7, 1]);
  await store.outbox.flushed();
  expect(coinsIn(await tab())).toBe(7);
});

test('undo reaches the first step across restarts, and redo comes all the way back', async () => {
  let store = await withPouch(100);
  for (let step = 0; step < 70; step++) store.play(pay, 1, chance);
  for (const [move, next, end] of [
    ['undo', 'undoable', undefined],
    ['redo', 'redoable', 30],
  ] as const) {
    for (let step = 0; step < 71; step++) {
      await store.outbox.flushed();
      if (step % 30 === 0) store = await tab();
      await vi.waitUntil(() => store[next].value, { interval: 1 });
      store[move]();
    }
    expect(coinsIn(store)).toBe(end);
    expect(store[next].value).toBeUndefined();
  }
});

test('a new action ends what can be redone', async () => {
  const store = await withPouch(10);
  store.play(pay, 1, chance);
  store.undo();
  store.play(pay, 5, chance);
  expect(() => store.redo()).toThrow('nothing to redo');
  store.undo();
  store.undo();
  store.redo();
  store.redo();
  expect([coinsIn(store), store.redoable.value]).toEqual([5, undefined]);
});

test('two tabs that each take a coin 50 times have taken 100', async () => {
  const tabs = [await withPouch(120), await tab()];
  for (let step = 0; step < 50; step++) for (const store of tabs) store.play(pay, 1, chance);
  await Promise.all(tabs.map((store) => store.outbox.flushed()));
  expect(coinsIn(await tab())).toBe(20);
});

test('a true clash is told, and the entry is not applied', async () => {
  const [first, second] = [await withPouch(1), await tab()];
  first.play(rename, 'Mine', chance);
  second.play(rename, 'Ours', chance);
  await second.outbox.flushed();
  expect(complaints).toEqual(['“Named Ours” was not applied: Mine’s name changed elsewhere (now Mine).']);
  expect((await tab()).records.all(Pouch)[0].name).toBe('Mine');
});

test('two tabs cannot both undo one step', async () => {
  const first = await withPouch(10);
  first.play(pay, 4, chance);
  await first.outbox.flushed();
  const second = await tab();
  first.undo();
  second.undo();
  await second.outbox.flushed();
  expect([coinsIn(await tab()), complaints.length]).toEqual([10, 1]);
});

test('an entry sent twice is applied once', async () => {
  const store = await withPouch(10, (write) => direct(write).then(() => direct(write)));
  store.play(pay, 3, chance);
  await store.outbox.flushed();
  expect([coinsIn(store), (await readWhole(campaign)).entries.length]).toEqual([7, 2]);
});

test.each([
  ['a later reply', (store: Store, replies: Reply[]) => store.hear(replies[19])],
  [
    'a repeat of the first',
    async (store: Store, replies: Reply[]) =>
      store.hear(await direct({ type: 'entry', entry: replies[0].entry })),
  ],
  ['a fresh read', (store: Store) => store.open()],
])('saved steps whose replies are lost count once after %s', async (_, learn) => {
  await withPouch(100);
  const lost: Promise<Reply>[] = [];
  const store = await tab((write) => {
    if (lost.length < 20) lost.push(direct(write));
    return new Promise(() => {});
  });
  for (let step = 0; step < 21; step++) store.play(pay, 1, chance);
  await learn(store, await Promise.all(lost));
  expect(coinsIn(store)).toBe(79);
});

test('a failed save stays in memory, holds back what follows it, and is saved later in order', async () => {
  const store = await withPouch(10);
  const add = IDBObjectStore.prototype.add;
  const full = vi.spyOn(IDBObjectStore.prototype, 'add').mockImplementation(function (
    this: IDBObjectStore,
    entry,
  ) {
    if (entry.text === 'Paid 3') throw new DOMException('', 'QuotaExceededError');
    return add.call(this, entry);
  });
  store.play(pay, 3, chance);
  store.play(pay, 2, chance);
  expect(await store.outbox.flushed()).toBe(false);
  expect([store.outbox.trouble.value, coinsIn(store), coinsIn(await tab())]).toEqual([
    'This device’s storage is full.',
    5,
    10,
  ]);

  full.mockRestore();
  await store.outbox.resend();
  expect(store.outbox.trouble.value).toBeUndefined();
  expect((await readWhole(campaign)).entries.map(({ text }) => text)).toEqual(['Sewn', 'Paid 3', 'Paid 2']);
});

test('a damaged record is set aside, and the rest load', async () => {
  await withPouch(10);
  const damaged = { campaign, id: 'zz', kind: 'pouch', name: 'Torn', coins: 'many' };
  await writing((tx) => tx.objectStore('records').put(damaged));
  const store = await tab();
  expect(store.records.all(Pouch).map(({ coins }) => coins)).toEqual([10]);
  await vi.waitFor(() => expect(store.records.setAside.value).toEqual(['pouch: Coins must be a number.']));
});

test('records made after a restart sort after the older ones', async () => {
  const store = await withPouch(1);
  for (let step = 0; step < 40; step++) store.play(rename, `n${step}`, chance);
  store.play(addPouch, 2, chance);
  await store.outbox.flushed();
  const later = await tab();
  later.play(addPouch, 3, chance);
  expect(later.records.all(Pouch).map(({ coins }) => coins)).toEqual([1, 2, 3]);
});

test('a tab knows whether it has missed a step, even one before a step that it heard of', async () => {
  const store = await withPouch(10);
  expect(await store.inStep()).toBe(true);
  const replies: Reply[] = [];
  const other = await tab(async (write) => replies[replies.push(await direct(write)) - 1]);
  for (const coins of [1, 2]) other.play(pay, coins, chance);
  await other.outbox.flushed();
  store.hear(replies[1]);
  expect(await store.inStep()).toBe(false);
  store.hear(replies[0]);
  expect(await store.inStep()).toBe(true);
  await direct({ type: 'replace', campaigns: [{ id: campaign, records: [], entries: [] }] });
  expect(await store.inStep()).toBe(false);
});

test('a long journal is restored and read whole, with a report after each thousand', async () => {
  const entries = Array.from({ length: 2499 }, (_, n) => ({ id: `e${n}`, campaign, changes: [] }));
  const [wrote, read]: number[][] = [[], []];
  await commit({ type: 'replace', campaigns: [{ id: campaign, records: [], entries }] }, FORMAT, (done) =>
    wrote.push(done),
  );
  const whole = await readWhole(campaign, (done) => read.push(done));
  expect(whole.entries).toMatchObject(entries);
  expect([wrote, read]).toEqual([
    [0.4, 0.8, 1],
    [1000 / 2499, 2000 / 2499, 1],
  ]);
});
