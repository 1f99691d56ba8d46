import 'fake-indexeddb/auto';
import { deleteDB } from 'idb';
import { expect, test } from 'vitest';
import { searchItemsIn } from '../../src/app/catalogue/search-items';
import { byId } from '../../src/engine/records';
import { keyOf } from '../../src/engine/search-item';
import { backupText } from '../../src/store/backup-file';
import { gatherCampaign } from '../../src/store/backup-gather';
import { commit } from '../../src/store/commit';
import { FORMAT } from '../../src/store/format';
import type { Store } from '../../src/store/store';
import { openStore, recordsIn, undoAll } from '../support/campaign-data';
import { readBackup } from '../support/read-backup';
import { ACTIONS, SCREEN_ACTIONS } from './actions';
import { KINDS } from './picker';
import { ACTION_NAMES, addLaptop, playBurst, twoDevices } from './walk';
import type { Walker } from './walker';

const SEED = process.env.SEED ?? '1';
/** How many long walks follow the short ones. */
const WALKS = Number(process.env.WALKS ?? 0);

/** Undoing some steps and redoing them changes nothing. Sometimes one more step stays undone. */
function undoAndRedo(walker: Walker) {
  const { store } = walker;
  const before = recordsIn(store);
  const merged = store.tail.value.some(({ received, handedIn }) => received || handedIn);
  let steps = 0;
  for (; store.undoable.value && walker.yes(0.7); steps++) walker.undo();
  for (; steps > 0; steps--) walker.redo();
  // An undo that reaches past a merge may meet the other device's changes, and have to repair.
  if (!merged) expect(recordsIn(store)).toEqual(before);
  if (store.undoable.value && walker.yes()) walker.undo();
}

/** Checks that the stores show what was saved, and that a backup restores it on a wiped device. */
async function backUpAndRestore(stores: Store[]) {
  const gather = (from: Store[]) =>
    Promise.all(from.map((store) => gatherCampaign(store, store.campaign.value)));
  for (const { outbox } of stores) expect(await outbox.flushed()).toBe(true);
  const played = await gather(stores);
  expect(played.map(({ records }) => records.toSorted(byId))).toEqual(stores.map(recordsIn));

  const text = await backupText({ at: 0, campaigns: played });
  await deleteDB('rushlight');
  await commit({ type: 'replace', campaigns: (await readBackup(text)).campaigns }, FORMAT);
  const restored = await Promise.all(played.map(({ id }) => openStore(id)));
  expect(await gather(restored)).toEqual(played);
  return restored;
}

/** What a GM's devices must agree on. */
const sharedBy = ({ store }: Walker) =>
  recordsIn(store)
    .filter(({ kind }) => KINDS.get(kind).bookkeeping !== 'device')
    .map(({ campaign, ...record }) => record);

function expectAgreement(phone: Walker, laptop: Walker) {
  // A merge may repair, and the repair has to travel too.
  for (let round = 0; round < 3; round++) {
    for (const [from, to] of [
      [phone, laptop],
      [laptop, phone],
    ])
      to.attempt('exchange/accept', to.toAccept(from.parcelFor(to)));
  }
  expect(sharedBy(laptop)).toEqual(sharedBy(phone));
}

/** Walks a new campaign, on one device or on three, and takes each action that succeeds off `untried`. */
async function walk(seed: string, bursts: number, alone: boolean, untried = new Set<string>()) {
  await deleteDB('rushlight');
  const [gm, ann] = await twoDevices(seed);
  const start = recordsIn(gm.store);
  if (alone) gm.peers = [];
  ann.play('muster/nameDeviceOwner');
  gm.play(
    untried.has('sample/fillSampleCampaign') || gm.yes(0.3) ? 'sample/fillSampleCampaign' : 'muster/muster',
  );
  const laptop = alone ? undefined : await addLaptop(gm, seed);
  const walkers = [gm, ...gm.peers];
  for (let left = bursts; left > 0; left--) {
    const target = gm.any(untried.size > 0 ? [...untried] : ACTION_NAMES);
    const others = untried.size > 0 ? 1 : 5;
    const walker = await playBurst(gm, target, others);
    if (gm.yes(0.1)) undoAndRedo(walker);
    // The same again, often on another device, so that the two collide.
    if (laptop && gm.yes(0.4)) await playBurst(gm, target, others);
    if (laptop && gm.yes(0.3))
      gm.any(walkers).attempt(gm.any(['exchange/accept', 'exchange/acceptLive', 'merge/settleClash']));
    for (const { done } of walkers)
      for (const name of done) if (untried.delete(name) && untried.size === 0) left = 0;
  }
  if (laptop) expectAgreement(gm, laptop);
  const found = searchItemsIn(gm.records);
  expect(found.filter(({ title }) => typeof title !== 'string')).toEqual([]);
  const keys = found.map(keyOf).sort();
  expect(keys.filter((key, at) => key === keys[at + 1] || key.length > 120)).toEqual([]);
  const [restored] = await backUpAndRestore(walkers.map(({ store }) => store));
  // Undo passes over a merge, and over the link to a player's device.
  if (alone) expect((await undoAll(restored)).filter(({ kind }) => kind !== 'player-link')).toEqual(start);
}

test('every action that a screen uses has a step in tests/walk/steps, and no step is left over', () => {
  expect(SCREEN_ACTIONS).toEqual(
    expect.arrayContaining(['party/changeHp', 'rooms/deal', 'sample/fillSampleCampaign']),
  );
  expect(SCREEN_ACTIONS.filter((name) => !ACTION_NAMES.includes(name))).toEqual([]);
  expect(ACTION_NAMES.filter((name) => !ACTIONS.has(name))).toEqual([]);
});

const needsPeer = (name: string) =>
  /^merge\/|^exchange\/(accept|acceptLive|prepareHandIn)$|nameDeviceOwner/.test(name);

test('short walks on one device, until every action has succeeded', { timeout: 180_000 }, async () => {
  const untried = new Set(ACTION_NAMES.filter((name) => !needsPeer(name)));
  for (let round = 0; round < 20 && untried.size > 0; round++)
    await walk(`${SEED}-${round}`, 250, true, untried);
  expect([...untried]).toEqual([]);
});

test('a short walk of two GM devices and a player, who exchange parcels', { timeout: 180_000 }, async () => {
  const untried = new Set(ACTION_NAMES);
  await walk(`${SEED}-table`, 200, false, untried);
  expect([...untried].filter(needsPeer)).toEqual([]);
});

for (let round = 0; round < WALKS; round++)
  test(`long walk ${round + 1}`, { timeout: 600_000 }, () =>
    walk(`${SEED}-long-${round}`, 600, round % 4 === 3),
  );
