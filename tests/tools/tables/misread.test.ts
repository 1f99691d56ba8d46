import { describe, expect, test } from 'vitest';
import { readTables } from '../../../src/tools/tables/rules/read/recognise';

const rowsOf = ({ table }) => table.rows.map(({ min, max, cells }) => `${min}:${max} ${cells.join('|')}`);
const one = (text, name?, header?) => {
  const reads = readTables(text, name, header);
  expect(reads).toHaveLength(1);
  return reads[0];
};
const TREES = ['1:1 Ash', '2:2 Elm', '3:3 Oak', '4:4 Yew', '5:5 Fir', '6:6 Box'];

test.each([
  ['2d6 Hunt\n10+ Deer\n7-9 Hare\n6- Rat', ['2:6 Rat', '7:9 Hare', '10:12 Deer']],
  ['2d6,Hunt\n10+,Deer\n7-9,Hare\n6-,Rat', ['2:6 Rat', '7:9 Hare', '10:12 Deer']],
  ['3 Oak\n2 Elm\n1 Ash', TREES.slice(0, 3)],
  ['5 wolves\n4 bears', ['1:1 5 wolves', '2:2 4 bears']],
  ['d10 Trees\n0 Ash\n1-9 Elm', ['1:9 Elm', '10:10 Ash']],
  ['d100 Trees\n00-49 Ash\n50-99 Elm', ['1:49 Ash', '50:99 Elm', '100:100 Ash']],
  ['d10 Trees\n0 Ash\n1-10 Elm', ['0:0 Ash', '1:10 Elm']],
])('the order and the zero of %j', (text, rows) => {
  expect(rowsOf(one(text))).toEqual(rows);
});

describe('columns side by side', () => {
  test.each([
    'd6 Trees\n1 Ash    4 Yew\n2 Elm    5 Fir\n3 Oak    6 Box',
    'd6 Trees d6 Trees\n1 Ash\t4 Yew\n2 Elm\t5 Fir\n3 Oak\t6 Box',
    'd6 Trees\n1. Ash 3. Oak 5. Fir\n2. Elm 4. Yew 6. Box',
    'd6 Trees\n1 Ash 2 Elm\n3 Oak 4 Yew\n5 Fir 6 Box',
    'd6 Trees\n1 Ash 5 Fir\n2 Elm 6 Box\n3 Oak\n4 Yew',
    'Trees\n1\tAsh\t4\tYew\n2\tElm\t5\tFir\n3\tOak\t6\tBox',
    '|d6|Trees|d6|Trees|\n|-|-|-|-|\n|1|Ash|5|Fir|\n|2|Elm|6|Box|\n|3|Oak|||\n|4|Yew|||',
    'd6,Trees,d6,Trees,d6,Trees\n1,Ash,3,Oak,5,Fir\n2,Elm,4,Yew,6,Box',
  ])('%j is one table', (text) => {
    const read = one(text);
    expect([read.table.title, read.table.dice, rowsOf(read)]).toEqual(['Trees', 'd6', TREES]);
    expect(read.notes).toEqual([expect.stringContaining('side by side')]);
  });

  test.each(['1 Gain 3 coins\n2 Gain 4 coins', 'd2,Item,Cost,Note\n1,Axe,3,old\n2,Bow,4,new'])(
    'the figures in %j are no rows',
    (text) => expect(one(text).table.rows).toHaveLength(2),
  );
});

test.each(['112\nPART TWO: WOODS', 'THE WOODS\nPage 112', '112 THE WOODS', '112\n\nd6 Trees', '4'])(
  'the page break %j is left out and named',
  (gap) => {
    const read = one(`d6 Trees\n1 Ash\n2 Elm\n3 Oak\n${gap}\n4 Yew\n5 Fir\n6 Box`);
    expect(rowsOf(read)).toEqual(TREES);
    expect(read.notes).toEqual([expect.stringMatching(/after row 3, was taken for a page number/)]);
  },
);

test('a broken word is made whole, and figures under their ranges are no page numbers', () => {
  const read = one('1 A hol-\nlow oak\n2 Elm');
  expect(rowsOf(read)).toEqual(['1:1 A hollow oak', '2:2 Elm']);
  expect(read.notes).toContain('“hol-” and “low” were joined as “hollow”.');
  expect(rowsOf(one('1 A purse of\n50 GP\n2 Elm'))).toEqual(['1:1 A purse of 50 GP', '2:2 Elm']);
});

test.each([
  '**d2 Which tree?**\n\n1. Ash\n\n1. Elm',
  '_Which tree?_\n**1.** Ash\n**2.** Elm',
  '**Which tree?**\n\n|d2|Tree|\n|-|-|\n|1|Ash|\n|2|Elm|',
])('emphasis is dropped from %j', (text) => {
  const read = one(text);
  expect([read.table.title, rowsOf(read)]).toEqual(['Which tree?', TREES.slice(0, 2)]);
});

describe('a web page', () => {
  test.each([
    '<table><tr><th>d4</th><th>Kit</th></tr><tr><td>1-3</td><td>Salt &amp; tar</td></tr><tr><td>4</td><td>Awl</td></tr></table>',
    '<!doctype html><nav><ul><li>Home<li>Shop</ul></nav><script>"<tr>"</script><h2>Kit</h2>\n<table><tr><td>d4<td>Thing\n<tr><td>1&ndash;3<td><p>S<b>alt</b><p>&amp; tar<tr><td>4<td>Awl</table>',
    'd4\tKit\n1-3\tSalt & tar\n4\tAwl',
  ])('%j', (text) => {
    const read = one(text);
    expect(read).toMatchObject({ table: { title: 'Kit', dice: 'd4' }, notes: [] });
    expect(rowsOf(read)).toEqual(['1:3 Salt & tar', '4:4 Awl']);
  });

  test('has cells that span rows, or lists, or no table', () => {
    expect(rowsOf(one('<table><tr><td>1<td rowspan=2>Old<td>ash<tr><td>2<td>elm</table>'))).toEqual([
      '1:1 Old|ash',
      '2:2 Old|elm',
    ]);
    expect(rowsOf(one('<ol><li>Ash</li><li>Elm</li></ol>'))).toEqual(TREES.slice(0, 2));
    expect(() => readTables('<html><p>Hello</p></html>')).toThrow('holds no table');
  });
});

test('Perchance lists are tables with links and weights', () => {
  const reads = readTables(
    '// Camp\noutput\n\t{2-5} [bird.pluralForm] in [tree]\n\nbird\n\tjay^3\n\trook\ntree\n\tash\n\t{red|wych} elm',
  );
  expect(reads.map((read) => [read.table.title, rowsOf(read), read.notes])).toEqual([
    ['output', ['1:1 [[d4+1]] [[bird]] in [[tree]]'], [expect.stringContaining('[bird.pluralForm]')]],
    ['bird', ['1:3 jay', '4:4 rook'], []],
    ['tree', ['1:1 ash', '2:2 {red|wych} elm'], [expect.stringContaining('{red|wych}')]],
  ]);
});

test('the guess about a header can be overruled either way', () => {
  const pairs = 'Ann,smith\nBo,cook';
  expect(one(pairs, 'a.csv')).toMatchObject({ header: true, table: { columns: ['Ann', 'smith'] } });
  expect(rowsOf(one(pairs, 'a.csv', false))).toEqual(['1:1 Ann|smith', '2:2 Bo|cook']);
  expect(one('Tree\nAsh\nElm', 'a.csv').header).toBe(false);
  expect(rowsOf(one('Tree\nAsh\nElm', 'a.csv', true))).toEqual(TREES.slice(0, 2));
  expect(one('1. Ash\n2. Elm').header).toBeUndefined();
});

const expectRow = (read, text, note?) => {
  expect(read.table.rows[0].cells).toEqual([text]);
  expect(read.notes).toEqual(note ? [expect.stringContaining(note)] : []);
};

test.each([
  ['`dice: 3[[Note#^gems]]`', '[[gems]], [[gems]], [[gems]]'],
  ['`dice: 1d4[[Note^gems]]`', '1d4 × [[gems]]', 'rolled 1d4 times'],
  ['`dice: [[Note^gems]]\\|Colour`', '[[gems]]', 'only “Colour”'],
  ['`dice: 2d6\\|nodice`', '[[2d6]]'],
  ['`dice: [[Note^gems]]|nodice`', '[[gems]]'],
  ['`dice: [Gems](My%20Note.md#^gems)`', '[[gems]]'],
  ['[Gems](Note.md#^gems) in [a box](box.md)', '[[gems]] in a box'],
])('Obsidian’s %s', (cell, text, note?) => {
  expectRow(one(`|d1|Loot|\n|-|-|\n|1|${cell}|`), text, note);
});

test.each([
  ['[[10t[Gems]]]', Array(10).fill('[[Gems]]').join(', ')],
  ['[[99t[Gems]]]', '99 × [[Gems]]', 'rolled 99 times'],
  ['[[1t[Gems]+2]]', '[[1t[Gems]+2]]', 'stays as written in row 1'],
])('Roll20’s %s', (cell, text, note?) => {
  expectRow(one(`!import-table-item --Loot --${cell} --1 --`), text, note);
});

const pack = (documentCollection, documentId = 'x1') => ({
  type: 'pack',
  text: 'Leek',
  documentCollection,
  documentId,
});

test.each([
  [{ text: '9&deg; &Eacute;&frac14;' }, '9° É¼'],
  [{ text: '&amp;Reference[prone], &Reference[condition=blinded]{blind}' }, 'prone, blind'],
  [{ text: '[[/damage 2d6 + 1 fire average=true]]' }, '[[2d6 + 1]] fire'],
  [{ text: '[[/damage formula=1d4 type=cold]]' }, '[[1d4]] cold'],
  [{ text: '[[/save ability=dex dc=15]]' }, 'dex DC 15 save', 'cannot be rolled'],
  [{ text: '[[/r 1d6]]{1d6 wolves}, [[/r 1d4]]{Rats}' }, '[[1d6]] wolves, Rats ([[1d4]])'],
  [{ text: '[[/r 1d6[fire]]]' }, '[[1d6]] (fire)'],
  [{ text: '@Compendium[world.loot-tables.x1]{Gems}' }, '[[Gems]]'],
  [{ text: '@Compendium[world.stable.x1]{Mule}' }, 'Mule', 'kept as words'],
  [pack('world.tables'), '[[Leek]]'],
  [pack('world.vegetables'), 'Leek', 'kept as words'],
  [pack('world.plants'), 'Leek'],
  [pack('world.plants', 'own'), '[[Garden]]'],
])('Foundry’s %j', (result, text, note?) => {
  const file = { _id: 'own', name: 'Garden', formula: '1d1', results: [{ range: [1, 1], ...result }] };
  expectRow(one(JSON.stringify(file)), text, note);
});
