import { expect, test } from 'vitest';
import { scriptedChance } from '../../../src/engine/chance';
import { MemoryStore } from '../../../src/engine/memory-store';
import { withDie, withModifier } from '../../../src/tools/dice/rules/pool';
import { rollPool } from '../../../src/tools/dice/rules/tray';

test.each([
  ['', 6, '1d6'],
  ['d6', 6, '2d6'],
  ['2d6+1', 6, '3d6+1'],
  ['2d6-2', 8, '2d6+1d8-2'],
  ['1d100', 10, '1d100+1d10'],
  ['1d10+1d4', 4, '1d10+2d4'],
  ['1d20-1d4', 4, '1d20-1d4+1d4'],
  ['+2', 20, '1d20+2'],
])('%s and a d%i make %s', (pool, sides, expected) => {
  expect(withDie(pool, sides)).toBe(expected);
});

test.each([
  ['2d6', 1, '2d6+1'],
  ['2d6+1', -1, '2d6'],
  ['2d6', -1, '2d6-1'],
  ['2d6 − 1', -1, '2d6-2'],
])('%s and %i make %s', (pool, by, expected) => {
  expect(withModifier(pool, by)).toBe(expected);
});

test.each([
  ['2d6', [3, 3], '2d6: 6, a miss'],
  ['2d6+1', [3, 3], '2d6+1: 7, at a cost'],
  ['2d6-1', [5, 5], '2d6-1: 9, at a cost'],
  ['1+2d6', [5, 4], '1+2d6: 10, a full success'],
  ['3d6', [5, 4, 1], '3d6: 10'],
  ['2d6+1d4', [5, 4, 1], '2d6+1d4: 10'],
  ['12-2d6', [1, 1], '12-2d6: 10'],
])('%s on %j reads "%s"', (notation, faces, text) => {
  expect(new MemoryStore().act(rollPool, notation, scriptedChance(faces)).text).toBe(text);
});
