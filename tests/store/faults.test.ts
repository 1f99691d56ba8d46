import 'fake-indexeddb/auto';
import { deleteDB } from 'idb';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { muster } from '../../src/characters/muster/rules/muster';
import { Character } from '../../src/characters/party/records';
import { edit } from '../../src/engine/action';
import { seededChance } from '../../src/engine/chance';
import { store as appStore } from '../../src/store/client';
import { commit, type Write } from '../../src/store/commit';
import { withDatabase } from '../../src/store/database';
import { FORMAT } from '../../src/store/format';
import { readCampaigns, readWhole } from '../../src/store/reads';
import { Store } from '../../src/store/store';
import { makeParcel } from '../../src/sync/exchange/client';
import { accept } from '../../src/sync/exchange/rules/accept';
import { handIn, prepareHandIn } from '../../src/sync/exchange/rules/hand-in';
import { handOver, linkPlayer } from '../../src/sync/exchange/rules/hand-over';
import { WHOLE_JOURNAL } from '../../src/sync/exchange/rules/journal';
import { readParcel } from '../../src/sync/exchange/rules/parcel';
import { addPouch, Pouch, pay } from '../support/pouch';

const chance = seededChance('faults');
const direct = (write: Write) => commit(write, FORMAT);

afterEach(async () => {
  vi.restoreAllMocks();
  await deleteDB('rushlight');
});

/** A pouch of 10 coins, from which 3 were paid. */
async function played(campaign: string, post = direct) {
  const store = new Store(post, () => {});
  await store.open(campaign);
  store.play(addPouch, 10, chance);
  store.play(pay, 3, chance);
  await store.outbox.flushed();
  await store.open();
  return store;
}

const both = () => Promise.all([readWhole('a'), readWhole('b')]);

type Request = (this: IDBObjectStore | IDBIndex, ...args: unknown[]) => IDBRequest;
type Fault = (make: () => IDBRequest) => IDBRequest;

const FAULTS: Record<string, Fault> = {
  throws() {
    throw new DOMException('', 'UnknownError');
  },
  'succeeds, and then the transaction aborts'(make) {
    const request = make();
    request.addEventListener('success', () => request.transaction.abort());
    return request;
  },
};

/** Breaks the `step`th request of the first `times` writing transactions. Returns how often it has. */
function failAt(step: number, fault: Fault, times: number) {
  const made = new Map<IDBTransaction, number>();
  let failures = 0;
  for (const [owner, names] of [
    [IDBObjectStore.prototype, ['get', 'put', 'add', 'delete', 'openKeyCursor']],
    [IDBIndex.prototype, ['get', 'getAllKeys']],
  ] as [object, string[]][]) {
    for (const name of names) {
      const requests = owner as Record<string, Request>;
      const real = requests[name];
      vi.spyOn(requests, name).mockImplementation(function (this: IDBObjectStore | IDBIndex, ...args) {
        const { transaction } = 'objectStore' in this ? this.objectStore : this;
        const make = () => real.apply(this, args);
        made.set(transaction, (made.get(transaction) ?? 0) + 1);
        if (transaction.mode !== 'readwrite' || made.get(transaction) !== step || failures === times)
          return make();
        failures++;
        return fault(make);
      });
    }
  }
  return () => failures;
}

/** Fails each request of a write in turn, each time leaving things as they were, until none is left to fail. */
async function failEachStep(write: Write, fault: Fault) {
  const before = await both();
  for (let step = 1; ; step++) {
    const failures = failAt(step, fault, Infinity);
    const reply = await direct(write);
    vi.restoreAllMocks();
    if (failures() === 0) return step - 1;
    expect(reply.status, `step ${step}`).toBe('failed');
    expect(await both(), `step ${step}`).toEqual(before);
  }
}

describe.each(Object.entries(FAULTS))('when a request %s', (_name, fault) => {
  test('an undo is saved whole or not at all', async () => {
    let held: Write | undefined;
    const store = await played('a', (write) => {
      if (write.type !== 'step' || !write.step.entry.undoes) return direct(write);
      held = write;
      return new Promise(() => {});
    });
    store.undo();
    // The head is read; then the record, the line and the head are written.
    expect(await failEachStep(held, fault)).toBe(4);
    expect(await readWhole('a')).toMatchObject({
      records: [{ coins: 10 }],
      entries: [{ text: 'Sewn' }, { text: 'Paid 3' }, { undoes: expect.any(String) }],
    });
  });

  test('a restore of two campaigns is saved whole or not at all', async () => {
    const stores = [await played('a'), await played('b')];
    const campaigns = (await both()).map((whole, at) => ({ id: 'ab'[at], ...whole }));
    for (const store of stores) store.play(pay, 5, chance);
    await Promise.all(stores.map((store) => store.outbox.flushed()));
    // For each: two deletions, the head, a record and a row of lines.
    expect(await failEachStep({ type: 'replace', campaigns }, fault)).toBe(10);
    const restored = { records: [{ coins: 7 }], entries: [{ text: 'Sewn' }, { text: 'Paid 3' }] };
    expect(await both()).toMatchObject([restored, restored]);
  });

  test('each leg of a hand-over and a hand-in is saved whole or not at all', async () => {
    const steps: number[] = [];
    let failing = false;
    const post = async (write: Write) => {
      if (failing) steps.push(await failEachStep(write, fault));
      // Already saved by the last try, so this is only acknowledged.
      return direct(write);
    };
    const [gm, ann] = [await played('a', post), await played('b', post)];
    const leg = async (store: Store, action, input?) => {
      const outcome = store.play(action, input, chance);
      expect(await store.outbox.flushed()).toBe(true);
      return outcome;
    };
    const journal = async (store: Store) => ({
      head: store.head,
      recent: await store.journal(WHOLE_JOURNAL),
    });
    const hand = async (from: Store, prepare, make, to: Store) => {
      failing = true;
      await leg(from, prepare, 'Ann');
      const sent = make(from.records, { format: FORMAT, player: 'Ann', ...(await journal(from)) });
      await leg(to, accept, { parcel: readParcel(sent, FORMAT), ...(await journal(to)) });
      failing = false;
    };
    const { villagers } = await leg(gm, muster, { players: ['Ann'], each: 1 });
    await hand(gm, linkPlayer, handOver, ann);
    await leg(ann, edit(Character, villagers[0], { name: 'Olo', xp: 2 }, 'Edited'));
    await hand(ann, prepareHandIn, handIn, gm);

    // Each leg writes at least its line and the head.
    expect(steps.map((count) => count >= 2)).toEqual([true, true, true, true]);
    for (const { records } of await both())
      expect(records.filter(({ kind }) => kind === 'character')).toMatchObject([{ name: 'Olo', xp: 2 }]);
  }, 60_000);

  test('a step that fails only once is saved on the second try, once', async () => {
    const store = await played('a');
    for (let step = 1; step <= 4; step++) {
      const failures = failAt(step, fault, 1);
      store.play(pay, 1, chance);
      expect([await store.outbox.flushed(), failures()]).toEqual([true, 1]);
      vi.restoreAllMocks();
    }
    const { records, entries } = await readWhole('a');
    expect([records, entries.length]).toMatchObject([[{ coins: 3 }], 6]);
  });
});

test('a dropped connection is opened again, to write and to read', async () => {
  const store = await played('a');
  const drop = () => withDatabase(async (db) => db.close());
  await drop();
  store.play(pay, 2, chance);
  expect(await store.outbox.flushed()).toBe(true);
  await drop();
  expect((await readWhole('a')).records).toMatchObject([{ coins: 5 }]);
});

test('storage that will not open is an error, never an empty campaign', async () => {
  const store = await played('a');
  await withDatabase(async (db) => db.close());
  vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('Connection lost', 'UnknownError');
  });
  await expect(readCampaigns()).rejects.toThrow('Connection lost');
  await expect(store.open()).rejects.toThrow('Connection lost');
  expect(store.records.all(Pouch)).toMatchObject([{ coins: 7 }]);
});

test('no parcel is made while a step is unsaved, as its tick may yet go to another', async () => {
  await played('a');
  await appStore.open('a');
  failAt(1, FAULTS.throws, Infinity);
  appStore.play(pay, 1, chance);
  await expect(makeParcel({ to: 'other-device' })).rejects.toThrow('not saved yet');
  vi.restoreAllMocks();
  await appStore.outbox.resend();
  expect(JSON.stringify(await makeParcel({ to: 'other-device' }))).toContain('Paid 1');
});

test('a write from another version of the app is refused', async () => {
  await played('a');
  const reply = await commit(
    { type: 'replace', campaigns: [{ id: 'a', records: [], entries: [] }] },
    FORMAT + 1,
  );
  expect(reply).toEqual({ status: 'failed', reason: 'The app is between two versions. Reload it.' });
  expect((await readWhole('a')).records).toHaveLength(1);
});
