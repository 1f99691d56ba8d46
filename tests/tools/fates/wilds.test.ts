import { expect, test } from 'vitest';
import { scriptedChance } from '../../../src/engine/chance';
import { promptOf } from '../../../src/engine/tables/prompt';
import { detailsFor, resultAt, type TableResult, textOf } from '../../../src/engine/tables/result';
import { Roller } from '../../../src/engine/tables/roller';
import { rowFor, type Table } from '../../../src/engine/tables/table';
import { builtInTables as tables } from '../../../src/tools/tables/rules/registry';

// Of a row's alternatives, these dice always take the first.
const rolling = (...faces: number[]) => new Roller(tables, { ...scriptedChance(faces), fraction: () => 0 });
const offered = (line?: TableResult) => Object.keys(detailsFor(line as TableResult, tables));

test('Maeve finds the tracks of the bear-flies, as on page 41', () => {
  let line = rolling(5, 4, 1).roll('wilds/discovery');
  expect(resultAt(line, [0, 0])?.text).toBe('faint/unclear');
  expect(offered(resultAt(line, [0, 0]))).toEqual(['age', 'creature']);
  line = rolling(4).revise(line, [0, 0], { how: 'detail', key: 'age' });
  // The example rolls a 6 for Beast + Beast, which the table puts at 7–8.
  line = rolling(10, 6, 7, 6, 11, 10, 2).revise(line, [0, 0], { how: 'detail', key: 'creature' });
  line = rolling(2).revise(line, [0, 0, 1], { how: 'detail', key: 'activity' });
  expect(resultAt(line, [0, 0, 0])?.text).toBe('young/recent');
  expect(promptOf(line)).toBe(
    'A faint trail. It is of no great age. It was left by a bear-locust hybrid. It is fighting.',
  );
});

test('a ruin rolls its own dice for what it was, its builder and its age', () => {
  let line = rolling(9, 9, 3, 7).roll('wilds/discovery');
  expect(offered(resultAt(line, [0, 0]))).toEqual(['ruination', 'age', 'visibility']);
  line = rolling(3, 1, 6).revise(line, [0, 0, 0], { how: 'detail', key: 'creature' });
  line = rolling(6).revise(line, [0, 0], { how: 'detail', key: 'age' });
  line = rolling(5).revise(line, [0, 0], { how: 'detail', key: 'ruination' });
  expect(promptOf(line)).toBe(
    'The ruins of a tower. It was built by a dwarf. It is ancient. Its downfall was plague.',
  );
});

test('roll twice skips further 12s and repeats', () => {
  expect(promptOf(rolling(12, 12, 2, 2, 10).roll('wilds/details/tag'))).toBe('Cautious and Stealthy');
});

test('a group and a horde are counted', () => {
  expect(textOf(rolling(5, 4).roll('wilds/details/number-appearing'))).toBe('Group (6)');
  expect(textOf(rolling(10, 1, 2, 3, 4).roll('wilds/details/number-appearing'))).toBe('Horde (10 per wave)');
});

test.each([
  ['creature/humanoid/uncommon', 1, { size: 'Tiny' }],
  ['creature/monster/rare', 4, { tag: 'Construct' }],
  ['creature/monster/legendary', 7, { size: 'Huge' }],
  ['danger/entity/divine', 10, { number: 'Horde' }],
  ['danger/entity', 9, undefined],
])('%s at %i has the effect %o', (id, total, effect) => {
  expect(rowFor(tables.get(`wilds/${id}`) as Table, total).effect).toEqual(effect);
});

test('a detail is offered once, and not at all when the result settles it', () => {
  expect(offered(rolling(9, 1, 1).roll('wilds/creature'))).toContain('size');
  const imp = rolling(9, 8, 10, 9, 1).roll('wilds/creature');
  expect([promptOf(imp), offered(imp)]).toEqual(['An imp', ['number']]);
  expect(offered(resultAt(imp, [0, 0, 0, 0]))).toContain('activity');
});
