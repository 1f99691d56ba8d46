import 'fake-indexeddb/auto';
import { deleteDB } from 'idb';
import { expect, test } from 'vitest';
import { searchItemsIn } from '../../src/app/catalogue/search-items';
import { byId } from '../../src/engine/records';
import { backupText } from '../../src/store/backup-file';
import { gatherCampaign } from '../../src/store/backup-gather';
import { commit } from '../../src/store/commit';
import { FORMAT } from '../../src/store/format';
import type { Store } from '../../src/store/store';
import { openStore, recordsIn, undoAll } from '../support/campaign-data';
import { readBackup } from '../support/read-backup';
import { ACTIONS, SCREEN_ACTIONS } from './actions';
import { ACTION_NAMES, playBurst, twoDevices } from './walk';
import type { Walker } from './walker';

const SEED = process.env.SEED ?? '1';
/** How many long walks follow the short ones. */
const WALKS = Number(process.env.WALKS ?? 0);

/** Undoing some steps and redoing them changes nothing. Sometimes one more step stays undone. */
function undoAndRedo(walker: Walker) {
  const { store } = walker;
  const before = recordsIn(store);
  let steps = 0;
  for (; store.undoable.value && walker.yes(0.7); steps++) store.undo();
  for (; steps > 0; steps--) store.redo();
  expect(recordsIn(store)).toEqual(before);
  if (store.undoable.value && walker.yes()) store.undo();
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

/** Walks two new campaigns, and takes each action that succeeds off `untried`. */
async function walk(seed: string, bursts: number, untried = new Set<string>()) {
  await deleteDB('rushlight');
  const walkers = await twoDevices(seed);
  const [gm, ann] = walkers;
  const starts = walkers.map(({ store }) => recordsIn(store));
  ann.play('muster/nameDeviceOwner');
  gm.play(
    untried.has('sample/fillSampleCampaign') || gm.yes(0.3) ? 'sample/fillSampleCampaign' : 'muster/muster',
  );
  for (let left = bursts; left > 0; left--) {
    const walker = await (untried.size > 0 ? playBurst(gm, gm.any([...untried]), 1) : playBurst(gm));
    if (gm.yes(0.1)) undoAndRedo(walker);
    for (const name of [...gm.done, ...ann.done]) if (untried.delete(name) && untried.size === 0) left = 0;
  }
  expect(searchItemsIn(gm.records).filter(({ title }) => typeof title !== 'string')).toEqual([]);
  const restored = await backUpAndRestore([gm.store, ann.store]);
  expect(await Promise.all(restored.map(undoAll))).toEqual(starts);
}

test('every action that a screen uses has a step in tests/walk/steps, and no step is left over', () => {
  expect(SCREEN_ACTIONS).toEqual(
    expect.arrayContaining(['party/changeHp', 'tarot/deal', 'sample/fillSampleCampaign']),
  );
  expect(SCREEN_ACTIONS.filter((name) => !ACTION_NAMES.includes(name))).toEqual([]);
  expect(ACTION_NAMES.filter((name) => !ACTIONS.has(name))).toEqual([]);
});

test('short walks, until every action has succeeded', async () => {
  const untried = new Set(ACTION_NAMES);
  for (let round = 0; round < 20 && untried.size > 0; round++) await walk(`${SEED}-${round}`, 250, untried);
  expect([...untried]).toEqual([]);
});

for (let round = 0; round < WALKS; round++)
  test(`long walk ${round + 1}`, { timeout: 600_000 }, () => walk(`${SEED}-long-${round}`, 600));
