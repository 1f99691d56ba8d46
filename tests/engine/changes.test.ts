import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MemoryStore } from '../../src/engine/memory-store';
import { type Change, merge, reversed } from '../../src/engine/patches';
import { Pouch, pay, rename, sew } from '../support/pouch';

const hilda = (fields = {}) => ({
  id: 'h',
  kind: 'character',
  campaign: 'c',
  name: 'Hilda',
  hp: 4,
  xp: 0,
  ...fields,
});
const change = (fields: object): Change => ({
  id: 'h',
  before: hilda(),
  after: hilda(fields),
  counts: { hp: [0, 9] },
});

test('a field that the change left alone stays', () => {
  expect(merge(change({ name: 'Hild' }), hilda({ xp: 2 }))).toEqual({
    record: hilda({ name: 'Hild', xp: 2 }),
  });
});

test('a count moves by the difference, even onto an equal value, but not out of its bounds', () => {
  expect(merge(change({ hp: 3 }), hilda({ hp: 3 }))).toEqual({ record: hilda({ hp: 2 }) });
  expect(merge(change({ hp: 1 }), hilda({ hp: 2 }))).toMatchObject({ clash: { field: 'hp', found: 2 } });
});

test('two changes to one field clash unless they agree', () => {
  expect(merge(change({ name: 'Ada' }), hilda({ name: 'Ada' }))).toEqual({ record: hilda({ name: 'Ada' }) });
  expect(merge(change({ name: 'Ada' }), hilda({ name: 'Eda' }))).toMatchObject({
    clash: { found: 'Eda', wanted: 'Ada' },
  });
});

test('a removed record cannot be changed, nor a changed one removed', () => {
  expect(merge(change({ hp: 3 }), null)).toHaveProperty('clash');
  expect(merge({ id: 'h', before: hilda(), after: null }, hilda({ xp: 1 }))).toHaveProperty('clash');
  expect(merge({ id: 'h', before: hilda(), after: null }, null)).toEqual({ record: null });
});

test('an action past a limit is refused by name, and changes nothing', () => {
  const table = new MemoryStore();
  for (const coins of [5, 6, 7]) table.act(addPouch, coins);
  expect(() => table.act(addPouch, 1)).toThrow('A campaign can hold at most 3 pouches.');
  expect(() => table.act(pay, 6)).toThrow('Coins must be from 0 to 999.');
  expect(() => table.act(rename, 'x'.repeat(81))).toThrow('Name can hold at most 80 characters.');
  expect(table.all(Pouch).map(({ coins }) => coins)).toEqual([5, 6, 7]);
});

test('reversing every change, last first, restores the start', () => {
  fc.assert(
    fc.property(fc.array(fc.oneof(fc.integer({ min: -9, max: 9 }), fc.string())), (steps) => {
      const table = new MemoryStore();
      table.act(addPouch, 500);
      const start = new Map(table.records);
      const made = steps.map((step) => {
        if (typeof step === 'number') table.act(pay, step);
        else table.act(rename, step);
        return table.changes;
      });
      for (const changes of made.reverse()) table.apply(reversed(changes));
      expect(table.records).toEqual(start);
    }),
  );
});
