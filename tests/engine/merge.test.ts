import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Campaign } from '../../src/engine/campaign';
import { MemoryStore } from '../../src/engine/memory-store';
import { merge } from '../../src/engine/merge/merge';
import { patchBetween, reversed } from '../../src/engine/patches';
import { addPouch, Pouch, pay, rename } from '../support/pouch';

const pouch = (fields = {}) => ({
  id: 'p',
  kind: 'pouch',
  campaign: 'c',
  name: 'Olo’s',
  coins: 4,
  ...fields,
});
const patch = (fields: object) => patchBetween(pouch(), pouch(fields));
const merged = (change, record, kind = Pouch) => merge(change, record, kind, 'c');

test('a patch holds only the fields that changed, and the others stay', () => {
  expect(patch({ name: 'Ada’s' })).toEqual({
    id: 'p',
    kind: 'pouch',
    before: { name: 'Olo’s' },
    after: { name: 'Ada’s' },
  });
  expect(merged(patch({ name: 'Ada’s' }), pouch({ coins: 2 }))).toEqual(pouch({ name: 'Ada’s', coins: 2 }));
});

test('a count moves by the difference, even onto an equal value, and stops at its bounds', () => {
  expect(merged(patch({ coins: 3 }), pouch({ coins: 3 }))).toEqual(pouch({ coins: 2 }));
  expect(merged(patch({ coins: 1 }), pouch({ coins: 2 }))).toEqual(pouch({ coins: 0 }));
});

test('a removal stands, and a record is not made twice', () => {
  expect(merged(patch({ coins: 3 }), null)).toBeNull();
  expect(merged(patchBetween(pouch(), null), pouch({ coins: 1 }))).toBeNull();
  expect(merged(patchBetween(null, pouch()), pouch({ coins: 1 }))).toEqual(pouch({ coins: 1 }));
});

test('two devices that each first set a field of a singleton keep both', () => {
  const campaign = (fields) => ({ ...Campaign.initial, campaign: 'c', ...fields });
  const named = patchBetween(null, campaign({ name: 'Salt' }));
  const both = merged(named, campaign({ luck: true }), Campaign);
  expect(both).toEqual(campaign({ name: 'Salt', luck: true }));
  expect(merged(reversed([named])[0], both, Campaign)).toEqual(campaign({ luck: true }));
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
