import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseNotation } from '../../../src/engine/dice/parse';
import { Refusal } from '../../../src/engine/refusal';
import { tableFromCells } from '../../../src/tools/tables/rules/read/cells';
import { htmlToText } from '../../../src/tools/tables/rules/read/html';
import { readTables } from '../../../src/tools/tables/rules/read/recognise';

const rowsOf = (read) => read.table.rows.map(({ min, max, cells }) => `${min}:${max} ${cells.join('|')}`);
const one = (input) => {
  const reads = readTables(input);
  expect(reads).toHaveLength(1);
  return reads[0];
};

describe('files as people save them', () => {
  const text = 'd6 Café\n1–3 Crow’s nest\n4–6 Owl\n';
  const wide = (value) => Buffer.from(value, 'utf16le');
  test.each([
    ['UTF-8', Buffer.from(text)],
    ['a byte-order mark', Buffer.from(`\ufeff${text}`)],
    ['UTF-16 LE', wide(`\ufeff${text}`)],
    ['UTF-16 BE', wide(`\ufeff${text}`).swap16()],
    ...['\r', '\r\n', '\r\r\n', '\u2028', '\n\n'].map((end) => [
      JSON.stringify(end),
      text.replaceAll('\n', end),
    ]),
    ...['-', '‐', '‑', '—', '−', ' - ', ' -', ' to '].map((dash) => [dash, text.replaceAll('–', dash)]),
    ['colour codes and a stray zero', text.replace('4–6 Owl', '\x1b[32m4–6 Owl\x1b[0m\0')],
    ['a range alone on its line', 'd6 Café\n1–3\nCrow’s nest\n4–6\nOwl'],
  ])('%s', (_, input) => {
    const read = one(input);
    expect(read).toMatchObject({ table: { title: 'Café', dice: 'd6' }, notes: [] });
    expect(rowsOf(read)).toEqual(['1:3 Crow’s nest', '4:6 Owl']);
  });

  test.each([
    ['UTF-16 LE, unmarked', wide(text), 'UTF-16 with no byte-order mark'],
    ['UTF-16 BE, unmarked', wide(text).swap16(), 'UTF-16 with no byte-order mark'],
    ['Windows-1252', Buffer.from('1 Owl\r\n2 Café', 'latin1'), 'not in UTF-8: line 2'],
  ])('%s is refused with the cause and the cure', (_, input, cause) => {
    expect(() => readTables(input)).toThrow(new RegExp(`${cause}.*Save it .* in UTF-8`));
  });
});

test.each([
  ['1. Ash\n2. Elm', 'd2', ['1:1 Ash', '2:2 Elm']],
  ['1- Ash\n2- Elm', 'd2', ['1:1 Ash', '2:2 Elm']],
  ['1--3 Ash\n4--6 Elm', 'd6', ['1:3 Ash', '4:6 Elm']],
  ['1 Ash, old\n2 Elm, dead', 'd2', ['1:1 Ash, old', '2:2 Elm, dead']],
  ['# Trees\n- Ash\n- Elm\n\n^trees', 'd2', ['1:1 Ash', '2:2 Elm']],
  ['1) Ash\n2) Elm', 'd2', ['1:1 Ash', '2:2 Elm']],
  ['01-95\tAsh\n96-00\tElm', 'd100', ['1:95 Ash', '96:100 Elm']],
  ['01-99 Ash\n00 Elm', 'd100', ['1:99 Ash', '100:100 Elm']],
  ['-3--1 Ash\n0 Elm\n1-2 Oak', 'd6-4', ['-3:-1 Ash', '0:0 Elm', '1:2 Oak']],
  ['I. Ash\nII. Elm\nIII-IV. Oak', 'd4', ['1:1 Ash', '2:2 Elm', '3:4 Oak']],
  ['2-6 Ash\n7-12 Elm', '2d6', ['2:6 Ash', '7:12 Elm']],
  ['11-36 Ash\n41-66 Elm', 'd66', ['11:36 Ash', '41:66 Elm']],
  ['2d6 Trees\n6 or less Ash\n7-9 Elm\n10+ Oak', '2d6', ['2:6 Ash', '7:9 Elm', '10:12 Oak']],
  ['2d6 Trees\n6- Ash\n7-9 Elm\n10+ Oak', '2d6', ['2:6 Ash', '7:9 Elm', '10:12 Oak']],
  ['Ash\n2 elms\nI see an oak', 'd3', ['1:1 Ash', '2:2 2 elms', '3:3 I see an oak']],
  ['2d6 wolves\nA bear', 'd2', ['1:1 2d6 wolves', '2:2 A bear']],
  ['Trees:\n- Ash\n- Elm', 'd2', ['1:1 Ash', '2:2 Elm']],
  ['1. Ash\n1. Elm\n1. Oak', 'd3', ['1:1 Ash', '2:2 Elm', '3:3 Oak']],
  ['1\n2 elms\n2\nOak', 'd2', ['1:1 2 elms', '2:2 Oak']],
  ['1-2 ash 3 elm, 20 feet 4 -6 oak', 'd6', ['1:2 ash', '3:3 elm, 20 feet', '4:6 oak']],
  [
    'd4 Loot 1 Gain 2 coins 2 Rope 3 Salt 4 Tar',
    'd4',
    ['1:1 Gain 2 coins', '2:2 Rope', '3:3 Salt', '4:4 Tar'],
  ],
  [
    '1 Ash 2 Elm 3 Old\noak 4 Yew 5 Fir\n6 Box',
    'd6',
    ['1:1 Ash', '2:2 Elm', '3:3 Old oak', '4:4 Yew', '5:5 Fir', '6:6 Box'],
  ],
])('%j', (text, dice, rows) => {
  const read = one(text);
  expect([read.table.dice, rowsOf(read)]).toEqual([dice, rows]);
});

test('wrapped lines are joined and named, even those that start with a number', () => {
  const read = one('1 A pit\n10 feet deep\n2 A den of\n3 wolves\n3 A well');
  expect(rowsOf(read)).toEqual(['1:1 A pit 10 feet deep', '2:2 A den of 3 wolves', '3:3 A well']);
  expect(read.notes).toEqual(['Wrapped lines were joined in rows 1, 2.']);
});

test('gaps and overlaps are kept as written, and a skipped line is named', () => {
  const read = one('d20 Trees\nRoll at dusk\n1-5 Ash\n5-9 Elm\n12-20 Oak');
  expect(rowsOf(read)).toEqual(['1:5 Ash', '5:9 Elm', '12:20 Oak']);
  expect(read.notes).toEqual(['“Roll at dusk”, above the rows, was left out.']);
});

test('one paste may hold several lists', () => {
  const reads = readTables('Trees\n1 Ash\n2 Elm\n\nBirds\n1 Owl\n2 Jay');
  expect(reads.map(({ table }) => [table.title, table.rows.length])).toEqual([
    ['Trees', 2],
    ['Birds', 2],
  ]);
});

test('Markdown: titles, ids, links, dice, pipes and columns', () => {
  const [road, beasts] = readTables(
    '## Road\n| dice: 1d% | Who | Mood |\n|:-:|--|--|\n| 1-60 | `dice: [[Note#^beasts]]` | a \\| b |\n| 61-00 | `dice: 2d4` <b>monks</b> | calm |\n^road\n\n| Beasts |\n|--|\n| Boar |\n| Elk |\n\n^beasts',
  );
  expect(road.table).toMatchObject({ title: 'Road', dice: 'd100', columns: ['Who', 'Mood'], alias: 'road' });
  expect(rowsOf(road)).toEqual(['1:60 [[beasts]]|a | b', '61:100 [[2d4]] monks|calm']);
  expect(beasts.table).toMatchObject({ title: 'Beasts', dice: 'd2', alias: 'beasts' });
});

test('a grid with a title, empty rows and weights', () => {
  const read = tableFromCells(
    [['Trees', ''], ['', ''], ['Tree', 'Weight'], ['Ash', '3'], [], ['Elm', '1']],
    'file',
  );
  expect([read.table.title, read.table.dice, rowsOf(read)]).toEqual(['Trees', 'd4', ['1:3 Ash', '4:4 Elm']]);
});

test.each([
  ['10-Jan', 'Nov-20'],
  ['1/10/2025', '11/1/2020'],
  ['2025-10-01', '2025-11-20 00:00:00'],
  ['01.10.2025', '20. Nov'],
  ['45667', '45981'],
])('ranges turned into the dates %s and %s are repaired and named', (low, high) => {
  const read = tableFromCells(
    [
      [low, 'Ash'],
      [high, 'Elm'],
    ],
    'Trees',
  );
  expect(rowsOf(read)).toEqual(['1:10 Ash', '11:20 Elm']);
  expect(read.notes).toEqual([expect.stringContaining(low), expect.stringContaining(high)]);
});

test('HTML becomes its words', () => {
  expect(htmlToText('<p>Salt &amp; <i>tar</i></p><img src="x.png"><p>for <name>&#33;</p>')).toBe(
    'Salt & tar for <name>!',
  );
});

test('limits, and files that are not text', () => {
  const { rows, dice } = one('Ash\n'.repeat(10_000)).table;
  expect([rows.length, parseNotation(dice).text]).toEqual([10_000, 'd10000']);
  expect(() => readTables('Ash\n'.repeat(10_001))).toThrow('10,000 rows');
  expect(() => readTables(new Uint8Array(5 * 1024 * 1024 + 1), 'big.txt')).toThrow(
    'big.txt is larger than 5 MB',
  );
  expect(() => readTables(Buffer.from('PK\x03\x04\x14\0\0\0'), 'loot.xlsx')).toThrow('loot.xlsx is not text');
  expect(() => readTables('%PDF-1.7', 'book.pdf')).toThrow('book.pdf is a PDF');
  expect(() => readTables(' \n')).toThrow('empty');
});

const piece = fc.constantFrom(
  ...'1,2,3,00,66,-,–,+,.,I,II,d6,d0,Ash,Jan,%,weight,|,|-|,^a,# ,`dice: ,[[,]],<b,>,&#,;,\\,",{, , ,\t,\n,\n,\r'.split(
    ',',
  ),
  ',',
);

function readsOrRefuses(input) {
  let reads = [];
  try {
    reads = readTables(input);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  for (const { table } of reads) {
    expect(table.rows.length).toBeGreaterThan(0);
    expect(
      table.rows.every(({ min, max }) => Number.isInteger(min) && Number.isInteger(max) && min <= max),
    ).toBe(true);
  }
}

test('any input is read or refused', () => {
  const text = fc.array(piece, { maxLength: 60, size: 'max' }).map((pieces) => pieces.join(''));
  fc.assert(fc.property(fc.oneof(text, text, fc.uint8Array()), readsOrRefuses), { seed: 1, numRuns: 1000 });
});

test('long runs of one pattern end', () => {
  const run = fc.array(piece, { minLength: 1, maxLength: 3 }).map((pieces) => pieces.join('').repeat(20_000));
  const start = fc.constantFrom('', '1 a\n2 ', '|a|\n|-|\n|');
  fc.assert(
    fc.property(start, run, (head, tail) => readsOrRefuses(`${head}${tail}x`)),
    { seed: 2, numRuns: 15 },
  );
});
