import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MemoryStore } from '../../../src/engine/memory-store';
import { RowPage } from '../../../src/tools/tables/records';
import { faultsOf } from '../../../src/tools/tables/rules/check';
import {
  addRow,
  addTables,
  editableCopyOf,
  removeTable,
  rewriteTable,
  swapRows,
  withoutRow,
} from '../../../src/tools/tables/rules/edit';
import { allTables, builtInTables } from '../../../src/tools/tables/rules/registry';
import { allEditableTables } from '../../../src/tools/tables/rules/stored';

const written = (dice, spans) => ({
  title: 'T',
  dice,
  columns: ['Result'],
  deck: false,
  rows: spans.map(([min, max = min, text], at) => ({ min, max, cells: [text ?? `row ${at}`] })),
});
const long = (count) =>
  written(
    `d${count}`,
    Array.from({ length: count }, (_, at) => [at + 1]),
  );
const faults = (table) => faultsOf(table, (name) => name === 'Known');

test.each([
  ['1d21', [[1, 20]], '1d21 has no row 21.', 'Use d20'],
  ['d6', [[2, 12]], 'd6 has no row 1.', 'Use 2d6'],
  ['d6', [[1, 8]], 'd6 gives 1 to 6, but the rows run from 1 to 8.', 'Use d8'],
  [
    'd6',
    [
      [1, 2],
      [5, 6],
    ],
    'No row has 3–4.',
    'Make 1–2 into 1–4',
  ],
  [
    'd100',
    [
      [1, 55],
      [55, 100],
    ],
    '55 is in two rows: 1–55 and 55–100.',
    'Make 55–100 into 56–100',
  ],
  [
    'd2',
    [[1, 2, '[[Known]] [[2d6]] [[Lost]]']],
    'No table is called “Lost”, in row 1–2.',
    'Keep it as plain words',
  ],
])('%s with %j', (dice, spans, text, label) => {
  const found = faults(written(dice, spans));
  expect(found).toMatchObject([{ text, repair: { label } }]);
  expect(faults(found[0].repair.table)).toEqual([]);
});

test('numbers that d66 cannot give, and rows that share a range, are no faults', () => {
  expect(
    faults(
      written('d66', [
        [11, 36],
        [41, 66],
        [41, 66],
      ]),
    ),
  ).toEqual([]);
});

test('repairs come to an end and keep every row', () => {
  const span = fc.tuple(fc.integer({ min: -3, max: 20 }), fc.nat(6)).map(([min, more]) => [min, min + more]);
  fc.assert(
    fc.property(fc.array(span, { minLength: 1, maxLength: 8 }), (spans) => {
      let table = written('d20', spans);
      for (let taps = 0; taps < 60; taps++) table = faults(table)[0]?.repair.table ?? table;
      expect(faults(table)).toEqual([]);
      expect(table.rows.map((row) => row.cells)).toEqual(spans.map((_, at) => [`row ${at}`]));
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('an edit to one of 10,000 rows writes one page', () => {
  const game = new MemoryStore();
  const [id] = game.act(addTables, [long(10_000)]).ids;
  const patch = ({ rows }) => ({ rows: rows.with(5000, { ...rows[5000], cells: ['new'] }) });
  game.act(rewriteTable, { id, patch, what: '' });
  expect(game.changes).toHaveLength(1);
  expect(allEditableTables(game)[0][1].rows).toEqual(patch(long(10_000)).rows);
  expect(() => game.act(rewriteTable, { id, patch: addRow, what: '' })).toThrow('at most 10,000 rows');
  game.act(rewriteTable, { id, patch: (table) => withoutRow(table, 7), what: '' });
  expect(game.changes).toHaveLength(1);
  game.act(removeTable, id);
  expect(game.all(RowPage)).toEqual([]);
});

test('rows move with their widths, and a neat die follows its rows', () => {
  const table = written('1d6', [
    [1, 4],
    [5, 6],
  ]);
  expect(swapRows(table.rows, 0)).toEqual(
    written('', [
      [1, 2, 'row 1'],
      [3, 6, 'row 0'],
    ]).rows,
  );
  expect(addRow(table).dice).toBe('d7');
  expect(withoutRow(table, 0)).toEqual(written('d2', [[1, 2, 'row 1']]));
});

test('a copy of any built-in table can be stored, and its links are found', () => {
  new MemoryStore().act(addTables, allTables.map(editableCopyOf));
  const found = allTables.flatMap((table) => faultsOf(editableCopyOf(table), (id) => builtInTables.has(id)));
  expect(found.filter(({ text }) => text.startsWith('No table'))).toEqual([]);
});
