import 'fake-indexeddb/auto';
import { setImmediate } from 'node:timers/promises';
import { effect } from '@preact/signals';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { seededChance } from '../../src/engine/chance';
import { LIVE_TOPIC } from '../../src/engine/entry';
import { Clash } from '../../src/engine/merge/clash';
import type { Step } from '../../src/engine/step';
import { commit, type Reply, type Write } from '../../src/store/commit';
import { writing } from '../../src/store/database';
import { FORMAT } from '../../src/store/format';
import { readWhole } from '../../src/store/reads';
import { Store } from '../../src/store/store';
import { lostSteps } from '../../src/store/unsaved';
import { addPouch, Pouch, pay, rename } from '../support/pouch';

const chance = seededChance('store');
const direct = (write: Write) => commit(write, FORMAT);
let campaign = '';
let errors: string[] = [];

beforeEach(({ task }) => {
  campaign = task.id;
  errors = [];
  lostSteps.value = [];
  stubLocalStorage();
});
afterEach(() => vi.restoreAllMocks());

/** `limit` is the longest value that it takes. */
function stubLocalStorage(limit = Infinity) {
  const methods = {
    getItem: (key: string) => localStorage[key] ?? null,
    removeItem: (key: string) => delete localStorage[key],
    setItem(key: string, value: string) {
      if (value.length > limit) throw new DOMException('', 'QuotaExceededError');
      localStorage[key] = value;
    },
  };
  vi.stubGlobal('localStorage', Object.create(methods));
}

async function tab(post: (write: Write) => Promise<Reply> = direct) {
  const store = new Store(post, (message) => errors.push(message));
  await store.open(campaign);
  return store;
}

async function withPouch(coins: number, post = direct) {
  const store = await tab(post);
  store.play(addPouch, coins, chance);
  await store.outbox.flushed();
  return store;
}

/** A tab whose writes fail until `disk.full` is cleared. */
async function tabOnFullDisk() {
  const disk = { full: true };
  const store = await tab(async (write) =>
    disk.full ? { status: 'failed', reason: 'Full.' } : direct(write),
  );
  return { store, disk };
}

/** Leaves payments unsaved in a page that then goes away. */
async function leaveUnsaved(...payments: number[]) {
  const { store } = await tabOnFullDisk();
  for (const coins of payments) {
    store.play(pay, coins, chance);
    expect(await store.outbox.flushed()).toBe(false);
  }
}

const restore = (data: object) => direct({ type: 'replace', campaigns: [{ id: campaign, ...data }] });
const savedTexts = async () => (await readWhole(campaign)).entries.map(({ text }) => text);
const copies = () => Object.keys(localStorage).filter((key) => key.includes('unsaved:'));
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

test('two tabs that write one field at once raise a clash, which holds both values', async () => {
  const [first, second] = [await withPouch(1), await tab()];
  first.play(rename, 'Mine', chance);
  second.play(rename, 'Ours', chance);
  await second.outbox.flushed();
  const { records } = await tab();
  expect([records.all(Pouch)[0].name, errors]).toEqual(['Ours', []]);
  expect(records.all(Clash)).toMatchObject([
    { field: 'name', sides: [{ value: 'Mine' }, { value: 'Ours' }] },
  ]);
});

test('an overtaken step from the link is dropped in silence, and the step after it is saved', async () => {
  const [first, second] = [await withPouch(10), await tab()];
  first.play(pay, 1, chance);
  second.play((draft) => ({ ...pay(draft, 2, chance), topic: LIVE_TOPIC }), undefined, chance);
  second.play(pay, 4, chance);
  await second.outbox.flushed();
  expect([coinsIn(await tab()), errors, lostSteps.value]).toEqual([5, [], []]);
});

test('two tabs cannot both undo one step', async () => {
  const first = await withPouch(10);
  first.play(pay, 4, chance);
  await first.outbox.flushed();
  const second = await tab();
  first.undo();
  second.undo();
  await second.outbox.flushed();
  expect([coinsIn(await tab()), errors.length]).toEqual([10, 1]);
});

test('an entry sent twice is applied once', async () => {
  const store = await withPouch(10, (write) => direct(write).then(() => direct(write)));
  store.play(pay, 3, chance);
  await store.outbox.flushed();
  expect([coinsIn(store), (await readWhole(campaign)).entries.length]).toEqual([7, 2]);
});

test.each([
  ['a later reply', (store: Store, steps: Step[]) => store.hear(steps[19])],
  ['a repeat of the first', (store: Store, steps: Step[]) => store.hear(steps[0])],
  ['a fresh read', (store: Store) => store.open()],
])('saved steps whose replies are lost count once after %s', async (_, learn) => {
  await withPouch(100);
  const lost: Promise<Step>[] = [];
  const store = await tab((write) => {
    if (lost.length < 20) lost.push(direct(write).then(() => write.step));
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
    row,
  ) {
    if (row.json.includes('Paid 3')) throw new DOMException('', 'QuotaExceededError');
    return add.call(this, row);
  });
  store.play(pay, 3, chance);
  store.play(pay, 2, chance);
  expect(await store.outbox.flushed()).toBe(false);
  expect([store.outbox.trouble.value, coinsIn(store), (await readWhole(campaign)).records]).toMatchObject([
    'This device’s storage is full.',
    5,
    [{ coins: 10 }],
  ]);

  full.mockRestore();
  await store.outbox.resend();
  expect(store.outbox.trouble.value).toBeUndefined();
  expect(await savedTexts()).toEqual(['Sewn', 'Paid 3', 'Paid 2']);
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

test('a tab knows whether it has missed a step, and catches up on hearing of a later one', async () => {
  const store = await withPouch(10);
  expect(await store.inStep()).toBe(true);
  const other = await tab();
  for (const coins of [1, 2]) other.play(pay, coins, chance);
  const steps = other.outbox.steps.value;
  await other.outbox.flushed();
  expect(await store.inStep()).toBe(false);
  store.hear(steps[1]);
  await vi.waitFor(() => expect(coinsIn(store)).toBe(7));
  store.hear(steps[0]);
  expect([await store.inStep(), coinsIn(store)]).toEqual([true, 7]);
  await direct({ type: 'replace', campaigns: [{ id: campaign, records: [], entries: [] }] });
  expect(await store.inStep()).toBe(false);
});

test('a long journal is restored and read whole, with reports on the way', async () => {
  const entries = Array.from({ length: 2499 }, (_, n) => ({
    id: `e${n}`,
    device: 'd',
    tick: n + 1,
    changes: [],
  }));
  const records = Array.from({ length: 2499 }, (_, n) => ({ id: `r${n}`, kind: 'pouch', campaign }));
  const [wrote, read]: number[][] = [[], []];
  await commit({ type: 'replace', campaigns: [{ id: campaign, records, entries }] }, FORMAT, (done) =>
    wrote.push(done),
  );
  const whole = await readWhole(campaign, (done) => read.push(done));
  expect(whole.entries).toEqual(entries);
  for (const reports of [wrote, read]) {
    expect(reports.length).toBeGreaterThan(1);
    expect(reports).toEqual([...new Set(reports)].sort());
  }
  expect(wrote.at(-1)).toBe(1);
});

test('a step is posted before anything that shows it runs', async () => {
  const order: string[] = [];
  await withPouch(10);
  const store = await tab((write) => {
    order.push('posted');
    return direct(write);
  });
  effect(() => void order.push(`shown ${coinsIn(store)}`));
  store.play(pay, 3, chance);
  expect(order).toEqual(['shown 10', 'posted', 'shown 7']);
});

test('two tabs cannot both undo a step that lies far back in the journal', async () => {
  const first = await withPouch(100);
  for (let step = 0; step < 20; step++) first.play(pay, 1, chance);
  for (let step = 0; step < 19; step++) first.undo();
  await first.outbox.flushed();
  const second = await tab();
  await vi.waitUntil(() => second.undoable.value, { interval: 1 });
  first.undo();
  second.undo();
  await second.outbox.flushed();
  expect([coinsIn(await tab()), errors]).toEqual([100, ['“Paid 1” was already settled in another tab.']]);
});

test('a step played while a tab catches up is saved, though the kinds had not loaded', async () => {
  const [first, second] = [await withPouch(10), await tab()];
  first.play(pay, 1, chance);
  await first.outbox.flushed();
  second.records.kindLoader = async () => {};
  const opening = second.open();
  await setImmediate();
  second.play(pay, 2, chance);
  await opening;
  await second.outbox.flushed();
  expect([coinsIn(await tab()), errors]).toEqual([7, []]);
});

test('after a restore in another tab, a new step is merged, and the undo of a step that went is not', async () => {
  const store = await withPouch(10);
  const backup = await readWhole(campaign);
  store.play(pay, 4, chance);
  await store.outbox.flushed();
  await restore(backup);
  store.undo();
  store.play(pay, 1, chance);
  await store.outbox.flushed();
  expect([coinsIn(store), await savedTexts(), lostSteps.value]).toEqual([9, ['Sewn', 'Paid 1'], ['Paid 4']]);
});

test('a step does not bring back a campaign that another tab erased', async () => {
  const store = await withPouch(10);
  await restore({ records: [], entries: [] });
  store.play(addPouch, 2, chance);
  await store.outbox.flushed();
  expect([await savedTexts(), lostSteps.value]).toEqual([[], ['Sewn']]);
});

test.each([
  ['', 0],
  [', even if another tab has written there', 2],
])('unsaved steps outlive a switch of campaign%s', async (_, paidElsewhere) => {
  const other = await withPouch(10);
  const { store, disk } = await tabOnFullDisk();
  store.play(pay, 3, chance);
  await store.outbox.flushed();
  await store.open(`${campaign}-second`);
  store.play(addPouch, 50, chance);
  if (paidElsewhere) other.play(pay, paidElsewhere, chance);
  await other.outbox.flushed();
  await setImmediate();
  disk.full = false;
  await store.outbox.resend();
  expect((await readWhole(`${campaign}-second`)).records).toMatchObject([{ coins: 50 }]);
  await store.open(campaign);
  await store.outbox.flushed();
  expect([(await readWhole(campaign)).records, copies()]).toMatchObject([[{ coins: 7 - paidElsewhere }], []]);
});

test('unsaved steps outlive a reload, and are saved once though two tabs take them up', async () => {
  const other = await withPouch(10);
  await leaveUnsaved(3, 2);
  other.play(pay, 1, chance);
  await other.outbox.flushed();
  const tabs = await Promise.all([tab(), tab()]);
  await Promise.all(tabs.map((store) => store.outbox.flushed()));
  expect(await savedTexts()).toEqual(['Sewn', 'Paid 1', 'Paid 3', 'Paid 2']);
  expect([tabs.map(coinsIn), copies(), lostSteps.value]).toEqual([[4, 4], [], []]);
});

test('a copy that a kill brings back, of a step saved long ago, is dropped', async () => {
  await withPouch(100);
  await leaveUnsaved(3);
  const onDisk = { ...localStorage };
  const store = await tab();
  for (let step = 0; step < 40; step++) store.play(pay, 1, chance);
  await store.outbox.flushed();
  Object.assign(localStorage, onDisk);
  expect([coinsIn(await tab()), copies(), lostSteps.value]).toEqual([57, [], []]);
});

test.each([
  ['there was no room to copy them', () => stubLocalStorage(100), () => {}],
  ['their campaign was restored', () => {}, async () => restore(await readWhole(campaign))],
])('unsaved steps are named after a reload if %s', async (_, before, after) => {
  await withPouch(10);
  before();
  await leaveUnsaved(3, 2);
  await after();
  expect([coinsIn(await tab()), lostSteps.value, copies()]).toEqual([10, ['Paid 3', 'Paid 2'], []]);
});
