import 'fake-indexeddb/auto';
import fc from 'fast-check';
import * as v from 'valibot';
import { afterEach, expect, test, vi } from 'vitest';
import { seededChance } from '../../src/engine/chance';
import { defineKind, NotLoaded } from '../../src/engine/records';
import { act } from '../../src/store/act';
import { store as pageStore } from '../../src/store/client';
import { commit } from '../../src/store/commit';
import { FORMAT } from '../../src/store/format';
import { planOf } from '../../src/store/scopes';
import { Store } from '../../src/store/store';

const Band = defineKind('band', {});
const Hero = defineKind('hero', { party: v.string() }, { scope: 'party', owner: { party: ['band'] } });
const Tool = defineKind(
  'tool',
  { owner: v.string() },
  { scope: 'owner', owner: { owner: ['hero'] }, limit: 22 },
);
const Song = defineKind('song', {}, { scope: 'on-demand' });
const plan = planOf([Band, Hero, Tool, Song]);
const BANDS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

const direct = (write) => commit(write, FORMAT);
const never = () => new Promise(() => {});
const ids = (records) => records.map(({ id }) => id);
let made = 0;

afterEach(() => vi.restoreAllMocks());

/** Ten bands, each with two heroes who carry a tool each, and one song. */
async function started(store = new Store(direct, () => {}), scopePlan = plan) {
  const campaign = `scopes${made++}`;
  const records = [
    { id: '0song', kind: 'song' },
    ...BANDS.flatMap((band) => [
      { id: `${band}`, kind: 'band' },
      ...['a', 'b'].flatMap((hero) => [
        { id: `${band}${hero}`, kind: 'hero', party: `${band}` },
        { id: `${band}${hero}t`, kind: 'tool', owner: `${band}${hero}` },
      ]),
    ]),
  ].map((record) => ({ ...record, campaign }));
  await direct({ type: 'replace', campaigns: [{ id: campaign, records, entries: [] }] });
  store.scopePlan = scopePlan;
  await store.open(campaign);
  return store;
}

const step = (change) => (draft) => {
  change(draft);
  return { text: 'A step' };
};
const play = (store, change) => store.play(step(change), undefined, seededChance(''));

test('a start reads only the kinds with no scope, and never says that the others are not there', async () => {
  const { records } = await started();
  expect(ids(records.inMemory())).toEqual(BANDS.map(String));
  expect(records.holds('hero')).toBe(true);
  for (const read of [
    () => records.all(Song),
    () => records.find(Hero, '1a'),
    () => records.where(Tool, 'owner', '1a'),
    () => records.stored('2at'),
    () => records.ids(),
  ])
    expect(read).toThrow(NotLoaded);
  await records.loadAll();
  expect(records.ids()).toHaveLength(51);
});

test.each([
  ['its owner', (records) => records.where(Hero, 'party', '3')],
  ['one of its records', (records) => records.find(Hero, '3b')],
])('a scope asked for by %s brings the scopes within it, and no others', async (_, read) => {
  const { records } = await started();
  await records.whenLoaded(() => read(records));
  expect(ids(records.where(Hero, 'party', '3'))).toEqual(['3a', '3b']);
  expect(ids(records.where(Tool, 'owner', '3a'))).toEqual(['3at']);
  expect(records.inMemory()).toHaveLength(10 + 4);
});

test('a list that reads every scope waits four times, not once for each', async () => {
  const { records } = await started();
  const list = vi.fn(() => BANDS.flatMap((band) => records.where(Hero, 'party', `${band}`)));
  expect(await records.whenLoaded(list)).toHaveLength(20);
  expect(list).toHaveBeenCalledTimes(5);
});

test('a new record needs a count and no records, until its kind is near its limit', async () => {
  const store = await started();
  const addTool = (draft) => {
    const hero = draft.add(Hero, { party: '1' });
    expect(draft.where(Tool, 'owner', hero.id)).toEqual([]);
    draft.add(Tool, { owner: hero.id });
  };
  await store.records.whenLoaded(() => play(store, addTool));
  play(store, addTool);
  expect(store.records.inMemory()).toHaveLength(10 + 4);
  await expect(store.records.whenLoaded(() => play(store, addTool))).rejects.toThrow('at most 22 tools');
});

test('any play gives what it would with everything loaded, though none of it is saved yet', async () => {
  const hero = fc.constantFrom('1a', '1b', '2a', '3a', '4b');
  const band = fc.constantFrom('1', '2', '3', '4');
  const moves = fc.array(fc.tuple(fc.nat(5), hero, band), { maxLength: 12 });
  const run = async (store, played) => {
    const { records } = store;
    const seen = [];
    for (const [move, id, party] of played) {
      const work = [
        () => play(store, (draft) => draft.update(Hero, id, { party })),
        () => play(store, (draft) => draft.remove(Hero, id)),
        () => play(store, (draft) => draft.remove(Band, party)),
        () => store.undo(),
        () => ids(records.where(Hero, 'party', party)),
        () => [records.holds('tool'), records.stored(`${id}t`)?.id],
      ][move];
      seen.push(await records.whenLoaded(work).catch((error) => error.message));
    }
    await records.loadAll();
    return [seen, records.all(Hero).map(({ id, party }) => [id, party]), records.ids().sort()];
  };
  await fc.assert(
    fc.asyncProperty(moves, async (played) => {
      const whole = await run(await started(new Store(never, () => {}), {}), played);
      expect(await run(await started(new Store(never, () => {})), played)).toEqual(whole);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('a start counts nothing, and a count that fails is made again', async () => {
  const broken = vi.spyOn(IDBIndex.prototype, 'count').mockImplementation(() => {
    throw new Error('No disk');
  });
  const { records } = await started();
  const hasRoom = () => records.whenLoaded(() => [2, 3].map((more) => records.hasRoom(Tool, more)));
  await expect(hasRoom()).rejects.toThrow('No disk');
  broken.mockRestore();
  expect(await hasRoom()).toEqual([true, false]);
});

test('a failed read is an error, and the next one works', async () => {
  const { records } = await started();
  const broken = vi.spyOn(IDBIndex.prototype, 'getAll').mockImplementation(() => {
    throw new Error('No disk');
  });
  await expect(records.whenLoaded(() => records.all(Song))).rejects.toThrow('No disk');
  broken.mockRestore();
  expect(await records.whenLoaded(() => records.all(Song))).toHaveLength(1);
});

test('a read that ends after another campaign has opened is dropped', async () => {
  const { records } = await started();
  const reading = records.whenLoaded(() => records.all(Song));
  records.reset([]);
  expect(await reading).toEqual([]);
});

test('taps wait in order, and an action is played once though what follows it has to wait', async () => {
  const { records, tail } = await started(pageStore);
  const seen = [];
  act(
    step((draft) => draft.update(Hero, '1a', { party: '2' })),
    undefined,
    () => seen.push(records.all(Song).length),
  );
  act(
    step((draft) => draft.update(Hero, '1a', { party: '3' })),
    undefined,
    () => seen.push('second'),
  );
  await vi.waitUntil(() => seen.length === 2);
  expect([seen, tail.value.length, records.get(Hero, '1a').party]).toEqual([[1, 'second'], 2, '3']);
});
