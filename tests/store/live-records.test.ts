import { effect } from '@preact/signals';
import fc from 'fast-check';
import * as v from 'valibot';
import { afterEach, expect, test, vi } from 'vitest';
import { defineKind } from '../../src/engine/records';
import { LiveRecords } from '../../src/store/live-records';

const Goat = defineKind('goat', { herd: v.string(), age: v.number() });
const goat = (id: string, herd: unknown, age = 1) => ({ id, kind: 'goat', campaign: 'c', herd, age });

afterEach(() => vi.useRealTimers());

test('a reader sees what a plain filter would give, whatever comes, moves and goes', () => {
  const change = fc.tuple(fc.nat(400), fc.constantFrom('a', 'b', null), fc.nat(3));
  const steps = fc.array(fc.oneof(fc.array(change), fc.array(change, { minLength: 600, maxLength: 700 })));
  fc.assert(
    fc.property(steps, (all) => {
      const [records, plain] = [new LiveRecords(), new Map()];
      let seen: unknown;
      const stop = effect(() => {
        seen = [records.where(Goat, 'herd', 'a'), records.all(Goat), records.find(Goat, '7')];
      });
      for (const step of all) {
        const written = step.map(([id, herd, age]) => [`${id}`, herd && goat(`${id}`, herd, age)]);
        records.show(written);
        for (const [id, record] of written) plain.set(id, record ?? undefined);
        const sorted = [...plain.keys()].sort().flatMap((id) => plain.get(id) ?? []);
        expect(seen).toEqual([sorted.filter(({ herd }) => herd === 'a'), sorted, plain.get('7')]);
        expect(records.holds('goat')).toBe(sorted.length > 0);
      }
      stop();
    }),
    { seed: 1, numRuns: 20 },
  );
});

test('a change wakes only those who read that record', () => {
  const records = new LiveRecords();
  records.show([goat('1', 'a'), goat('2', 'b')].map((one) => [one.id, one]));
  const woken: string[] = [];
  const readers = {
    first: () => records.find(Goat, '1'),
    second: () => records.find(Goat, '2'),
    a: () => records.where(Goat, 'herd', 'a'),
    b: () => records.where(Goat, 'herd', 'b'),
    any: () => records.holds('goat'),
  };
  for (const [name, read] of Object.entries(readers)) effect(() => void (read() && woken.push(name)));
  woken.length = 0;
  records.show([['1', goat('1', 'a', 2)]]);
  expect(woken.sort()).toEqual(['a', 'first']);
});

test('a record whose damage keeps it out of every list is still reported', async () => {
  vi.useFakeTimers();
  const records = new LiveRecords();
  records.show([['1', goat('1', 5)]]);
  expect(records.where(Goat, 'herd', 'a')).toEqual([]);
  await vi.runAllTimersAsync();
  expect(records.setAside.value).toEqual(['goat: Herd has a value that it cannot take.']);
});

test('a list that has been read never changes under its reader', () => {
  const records = new LiveRecords();
  const held = ['1', '2', '3'].map((id) => {
    records.show([[id, goat(id, 'a')]]);
    return records.unchecked('goat');
  });
  expect(held.map((list) => list.map(({ id }) => id).join(''))).toEqual(['1', '12', '123']);
});
