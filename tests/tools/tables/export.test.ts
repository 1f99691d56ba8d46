import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toCsv, toMarkdown } from '../../../src/tools/tables/rules/export';
import { readTables } from '../../../src/tools/tables/rules/read/recognise';

const piece = fc.constantFrom(
  ...'Wolf weight d6 1-2 =1+1 @ - \' " , ; | \\ ` * _ # ^id <b> <br> &amp; [[2d6]] [[Loot]] [a](b) é 狼 ---'.split(
    ' ',
  ),
  ' ',
  '\n',
  '\t',
);
const cell = fc.array(piece, { maxLength: 5 }).map((pieces) => pieces.join(''));
const name = cell.map((text) => text.replace(/\s+/g, ' ').trim() || 'Result');
const table = fc.integer({ min: 1, max: 3 }).chain((width) => {
  const across = { minLength: width, maxLength: width };
  const row = fc.tuple(fc.integer({ min: -9, max: 120 }), fc.nat(20), fc.array(cell, across));
  return fc.record({
    title: name,
    dice: fc.constantFrom('d6', '2d6', 'd66', 'd100', 'd12-3', '4d6kh3'),
    columns: fc.array(name, across),
    rows: fc.array(
      row.map(([min, more, cells]) => ({ min, max: min + more, cells })),
      { minLength: 1, maxLength: 5 },
    ),
    deck: fc.boolean(),
  });
});

test.each([toCsv, toMarkdown])('%o imports back to the same table', (write) => {
  fc.assert(
    fc.property(table, (written) => {
      expect(readTables(new TextEncoder().encode(write(written)))).toEqual([{ table: written, notes: [] }]);
    }),
    { seed: 7, numRuns: 400 },
  );
});

test.each([
  ['a\r=1+1', `"a\r'=1+1"`],
  ['＝1+1', "'＝1+1"],
  [`${' '.repeat(200)}=1`, `'${' '.repeat(200)}=1`],
])('a formula is not hidden by a return, a wide sign or padding (%#)', (text, written) => {
  const rows = [{ min: 1, max: 1, cells: [text] }];
  expect(toCsv({ title: 'T', dice: 'd1', columns: ['Who'], rows, deck: false })).toContain(
    `1,1,${written}\r\n`,
  );
});

test('a spreadsheet finds no formula and no date', () => {
  const rows = ['=1+1', '3-4', 'a;@b'].map((text) => ({ min: 1, max: 2, cells: [text] }));
  const lines = toCsv({ title: '+Road', dice: 'd2', columns: ['Who'], rows, deck: false }).split('\r\n');
  expect(lines[0]).toBe("\uFEFFtitle,'+Road");
  expect(lines.slice(4, 7)).toEqual(["1,2,'=1+1", "1,2,'3-4", `1,2,"a;'@b"`]);
});
