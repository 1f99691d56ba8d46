import { expect, test } from 'vitest';
import { cantripsOf, gearSummary, splitIntoPages } from '../../../src/characters/playbooks/rules/playbook';

test('the last page is filled out with blanks', () => {
  expect(splitIntoPages([1, 2, 3, 4])).toEqual([[1, 2, 3, 4]]);
  expect(splitIntoPages([1, 2, 3, 4, 5])).toEqual([
    [1, 2, 3, 4],
    [5, undefined, undefined, undefined],
  ]);
});

test('gear that has no room is counted', () => {
  const rope = { name: 'Rope', quantity: 1, tags: [], weight: 1, weighedEach: true, uses: 0 };
  expect(gearSummary([rope, { ...rope, quantity: 0 }])).toBe('Rope (1 wt)');
  const parts = gearSummary(Array(100).fill(rope)).split('; ');
  expect(parts.length).toBeLessThan(100);
  expect(parts.at(-1)).toBe(`${100 - (parts.length - 1)} more`);
});

test('a cantrip is printed from either of the notes, and nothing else of them is', () => {
  expect(cantripsOf({ sharedNotes: 'Owes 3\nCantrip: Light', notes: 'A spy' })).toEqual(['Light']);
  expect(cantripsOf({ notes: 'Cantrip: Light\nA spy' })).toEqual(['Light']);
});
