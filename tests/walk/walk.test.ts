import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { findableIn } from '../../src/catalogue/findable';
import { byId } from '../../src/engine/records';
import { backupText, readBackup } from '../../src/store/backup-file';
import { gatherCampaign } from '../../src/store/backup-gather';
import { commit } from '../../src/store/commit';
import { FORMAT } from '../../src/store/format';
import { opened, shownIn, undoAll } from '../support/campaign-data';
import { ACTIONS, OFFERED } from './actions';
import { NAMES, spell, twoDevices } from './walk';
import type { Walker } from './walker';

const SEED = process.env.SEED ?? '1';
/** How many long walks follow the short ones. */
const WALKS = Number(process.env.WALKS ?? 0);

/** Some steps back and the same forward change nothing. Sometimes one more stays undone. */
function waver(walker: Walker) {
  const { store } = walker;
  const before = shownIn(store);
  let steps = 0;
  for (; store.undoable.value && walker.yes(0.7); steps++) store.undo();
  for (; steps > 0; steps--) store.redo();
  expect(shownIn(store)).toEqual(before);
  if (store.undoable.value && walker.yes()) store.undo();
}

async function backUpRestoreAndUndo({ store }: Walker, start: unknown) {
  const id = store.campaign.value;
  expect(await store.outbox.flushed()).toBe(true);
  const played = await gatherCampaign(store, id);
  expect(played.records.toSorted(byId)).toEqual(shownIn(store));

  const text = await backupText({ at: 0, campaigns: [played] });
  await commit({ type: 'replace', campaigns: [{ id, records: [], entries: [] }] }, FORMAT);
  await commit({ type: 'replace', campaigns: (await readBackup(text)).campaigns }, FORMAT);
  const restored = await opened(id);
  expect(await gatherCampaign(restored, id)).toEqual(played);
  expect(await undoAll(restored)).toEqual(start);
}

/** Walks two new campaigns, and takes each action that succeeds off `untried`. */
async function walk(seed: string, spells: number, untried = new Set<string>()) {
  const walkers = await twoDevices(seed);
  const [gm, ann] = walkers;
  const starts = walkers.map(({ store }) => shownIn(store));
  ann.play('muster/nameSelf');
  gm.play(untried.has('sample/laySample') || gm.yes(0.3) ? 'sample/laySample' : 'muster/muster');
  for (let left = spells; left > 0; left--) {
    const walker = await spell(gm, gm.any(untried.size > 0 ? [...untried] : NAMES));
    if (gm.yes(0.1)) waver(walker);
    for (const name of [...gm.done, ...ann.done]) if (untried.delete(name) && untried.size === 0) left = 0;
  }
  for (const [at, walker] of walkers.entries()) {
    expect(findableIn(walker.records).filter(({ title }) => typeof title !== 'string')).toEqual([]);
    await backUpRestoreAndUndo(walker, starts[at]);
  }
}

test('every action that a screen uses has a step in tests/walk/steps, and no step is left over', () => {
  expect(OFFERED).toEqual(expect.arrayContaining(['party/changeHp', 'tarot/deal', 'sample/laySample']));
  expect(OFFERED.filter((name) => !NAMES.includes(name))).toEqual([]);
  expect(NAMES.filter((name) => !ACTIONS.has(name))).toEqual([]);
});

test('short walks, until every action has succeeded', async () => {
  const untried = new Set(NAMES);
  for (let round = 0; round < 20 && untried.size > 0; round++) await walk(`${SEED}-${round}`, 100, untried);
  expect([...untried]).toEqual([]);
});

for (let round = 0; round < WALKS; round++)
  test(`long walk ${round + 1}`, { timeout: 600_000 }, () => walk(`${SEED}-long-${round}`, 600));
