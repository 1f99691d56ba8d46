import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '../../../src/engine/refusal';
import { readTables } from '../../../src/tools/tables/rules/read/recognise';

const read = (text: string) => readTables(text, 'road.csv')[0];
const rowsOf = (text: string) => read(text).table.rows.map(({ min, max, cells }) => [min, max, ...cells]);
const ROAD = [
  [1, 3, 'Wolves, hungry'],
  [4, 5, 'A "saint"'],
  [6, 6, 'Rain'],
];
const CSV = 'Roll,Who\n1-3,"Wolves, hungry"\n4-5,"A ""saint"""\n6,Rain\n';

test.each(
  Object.entries({
    commas: CSV,
    'a code fence': ['```csv', CSV, '```'].join('\n'),
    'ranges last': 'Who,Roll\n"Wolves, hungry",1-3\nA "saint",4-5\nRain,6',
    'a total': 'Who,weight\n"Wolves, hungry",3\nA "saint",2\nRain,1\nTotal,6',
    'units under the header': CSV.replace('\n', '\n(d6),(name)\n'),
    'groups above the header': `Details,Road\n${CSV}`,
    'no header': CSV.slice(9),
    'a title and empty rows': `Road,\n,\n${CSV},\n`,
    semicolons: '\uFEFFRoll;Who\r\n1-3;Wolves, hungry\r\n4-5;"A ""saint"""\r\n6;Rain\r\n',
    tabs: 'Roll\tWho\n1-3\tWolves, hungry\n4-5\t"A ""saint"""\n6\tRain',
    padding: 'Roll , Who\n 1-3 , "Wolves, hungry" \n 4-5 , A "saint" \n 6 , Rain ',
    'sep=': 'sep=|\nRoll|Who\n1-3|Wolves, hungry\n4-5|A "saint"\n6|Rain',
    weights: 'weight,Who\n3,"Wolves, hungry"\n2,A "saint"\n1,Rain',
    'two range columns': 'range_start,range_end,result\n1,3,"Wolves, hungry"\n4,5,A "saint"\n6,6,Rain',
  }),
)('a sheet with %s', (_, text) => {
  expect(rowsOf(text)).toEqual(ROAD);
  expect(read(text).table.dice).toBe('d6');
});

test('a second header is named, and is no row', () => {
  const { table, notes } = read(`Details,Road\n${CSV}`);
  expect(table.columns).toEqual(['Who']);
  expect(notes).toEqual(['“Details, Road” was taken for a second header and left out.']);
});

test('the column headed “Roll” has the ranges, even after a column of figures', () => {
  expect(rowsOf('Number,Who,Roll\n2,Wolves,1-3\n1,Saint,4-6')).toEqual([
    [1, 3, '2', 'Wolves'],
    [4, 6, '1', 'Saint'],
  ]);
});

test('66 rows are rolled evenly, and the odd die is explained', () => {
  const { table, notes } = read(Array.from({ length: 66 }, (_, at) => `Thing ${at}`).join('\n'));
  expect([table.dice, table.rows.at(-1).max]).toEqual(['d67r67', 66]);
  expect(notes).toEqual([expect.stringContaining('1 to 66, evenly')]);
});

test('commas in a list do not make it a sheet', () => {
  expect(rowsOf('1. Wolves, hungry\n2. Rain, cold')).toEqual([
    [1, 1, 'Wolves, hungry'],
    [2, 2, 'Rain, cold'],
  ]);
  expect(rowsOf('Wolves, hungry\nRain\nA pedlar')).toHaveLength(3);
});

const foundry = (results: object[], more = {}) =>
  JSON.stringify({ name: 'Road', formula: '1d6', results, ...more });

test.each([
  [
    9,
    { type: 0, text: '[[/r 1d6]] wolves' },
    { type: 1, text: 'Loot', collection: 'RollTable', resultId: 'a1' },
  ],
  [
    11,
    { type: 0, text: '[[1d6]] wolves' },
    { type: 1, text: 'Loot', documentCollection: 'RollTable', documentId: 'a1' },
  ],
  [
    12,
    { type: 'text', text: '[[1d6]] @UUID[Actor.b2]{wolves}' },
    { type: 'text', text: '@UUID[RollTable.a1]{Loot}' },
  ],
  [
    13,
    { type: 'text', name: '', description: '<p>[[/roll 1d6 # pack]] <b>wolves</b><img src="x.png"></p>' },
    { type: 'document', name: 'Loot', documentUuid: 'RollTable.a1' },
  ],
])('Foundry %i: ranges outrank weights, and dice and links carry over', (_, text, link) => {
  const file = foundry(
    [
      { ...link, range: [5, 6], weight: 9 },
      { ...text, range: [1, 4], weight: 1 },
    ],
    { replacement: false },
  );
  expect(rowsOf(file)).toEqual([
    [1, 4, '[[1d6]] wolves'],
    [5, 6, '[[Loot]]'],
  ]);
  expect(read(file)).toMatchObject({ table: { title: 'Road', dice: 'd6', deck: true }, notes: [] });
});

test('Foundry: what is missing is filled in and named', () => {
  const file = foundry(
    [
      { text: 'Fog', range: [1, 2] },
      { text: 'Hail', weight: 2 },
    ],
    { formula: '' },
  ).replace('Fog', 'Thick\tfog');
  expect(rowsOf(file)).toEqual([
    [1, 2, 'Thick fog'],
    [3, 4, 'Hail'],
  ]);
  expect(read(file).notes).toEqual([expect.stringContaining('3–4'), expect.stringContaining('d4')]);
  expect(read(`// Saved today\n${file}`)).toEqual(read(file));
  expect(() => read(file.slice(0, -5))).toThrow(/cut short/);
  expect(() => read('{"name":"An actor"}')).toThrow(/not a Foundry RollTable/);
});

const ROLL20 = `!import-table --Road --show
!import-table-item --Road --<%%91%%><%%91%%>1d6<%%93%%><%%93%%> wolves --3 --wolf.png
!import-table-item --Road --[[1t[Loot]]] --1 --
!import-table-item --Road --Never --0 --
!import-table --Loot --hide
!import-table-item --Loot --A ring --2 --`;

test('Roll20: weights become ranges', () => {
  expect(rowsOf(ROLL20)).toEqual([
    [1, 3, '[[1d6]] wolves'],
    [4, 4, '[[Loot]]'],
  ]);
  expect(readTables(ROLL20).map(({ table }) => `${table.title} ${table.dice}`)).toEqual([
    'Road d4',
    'Loot d2',
  ]);
  expect(read(ROLL20).notes).toEqual(['Line 4 has weight 0 and was left out: Never']);
});

test('a mutated file is read or refused, and nothing else', () => {
  const files = [CSV, ROLL20, foundry([{ type: 0, text: '<i>Fog</i>', range: [1, 6], weight: 1 }])];
  const junk = fc.constantFrom(
    '',
    '"',
    ',',
    ';',
    '\n',
    '\t',
    'null',
    '[]',
    '{}',
    '-',
    '1e99',
    '9999999999',
    '<',
    '&#99999999;',
    ' --',
  );
  fc.assert(
    fc.property(
      fc.constantFrom(...files),
      fc.array(fc.tuple(fc.nat(), fc.nat(6), junk), { maxLength: 4 }),
      (file, edits) => {
        const text = edits.reduce(
          (so, [at, cut, put]) => so.slice(0, at % so.length) + put + so.slice((at % so.length) + cut),
          file,
        );
        let reads = [];
        try {
          reads = readTables(text);
        } catch (error) {
          expect(error).toBeInstanceOf(Refusal);
        }
        for (const { min, max } of reads.flatMap(({ table }) => table.rows))
          expect([min, max].every(Number.isInteger) && min <= max).toBe(true);
      },
    ),
    { seed: 7, numRuns: 1000 },
  );
});
