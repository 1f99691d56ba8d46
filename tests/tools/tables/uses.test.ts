import { expect, test } from 'vitest';
import { searchItemsIn } from '../../../src/app/catalogue/search-items';
import { fillRooms } from '../../../src/dungeons/rooms/rules/fill-rooms';
import { copyRealm } from '../../../src/dungeons/rooms/rules/realm-edits';
import { findRealm } from '../../../src/dungeons/rooms/rules/realms';
import { scriptedChance, seededChance } from '../../../src/engine/chance';
import { MemoryStore } from '../../../src/engine/memory-store';
import { reversed } from '../../../src/engine/patches';
import { outlineOf } from '../../../src/engine/tables/outline';
import { rowsLeft } from '../../../src/engine/tables/table';
import {
  acceptSharedContent,
  previewSharedContent,
  sharedContentOf,
} from '../../../src/sync/exchange/rules/shared-content';
import { SavedResult } from '../../../src/tools/fates/records';
import { reshuffle } from '../../../src/tools/fates/rules/decks';
import { rollTable } from '../../../src/tools/fates/rules/results';
import { OwnTable } from '../../../src/tools/tables/records';
import { addTables, removeTable, rewriteTable } from '../../../src/tools/tables/rules/edit';
import { tablesIn } from '../../../src/tools/tables/rules/registry';
import { ShroudedPlace as Shrouded } from '../../../src/travel/gloom/records';
import { rollGloomEvent } from '../../../src/travel/gloom/rules/events';
import { encounterTablesOn } from '../../../src/travel/journey/rules/route';
import { writeAlmanacPage } from '../../../src/world/almanac/rules/pages';

const table = (title, texts, more = {}) => ({
  title,
  dice: `d${texts.length}`,
  columns: ['Result'],
  deck: false,
  rows: texts.map((text, at) => ({ min: at + 1, max: at + 1, cells: [text].flat() })),
  ...more,
});

function campaign(...tables) {
  const game = new MemoryStore();
  const { ids } = game.act(addTables, tables);
  const roll = (faces, id = ids[0]) =>
    game
      .act(rollTable, { tables: tablesIn(game), table: id }, faces && scriptedChance(faces))
      .text.replace(/^.*?: /, '');
  return { game, ids, roll };
}

test.each([
  ['[[2d6]] wolves', [1, 3, 4], '7 wolves'],
  ['A [[gems]], a [[Notes#^g1]]', [1, 1, 2], 'A ruby, a jet'],
  ['See [[Nowhere]]', [1], 'See (no table called Nowhere)'],
  ['{r0} <a|b> [[d4]] {it}', [1, 2], '{r0} <a|b> 2 {it}'],
  ['Roll twice.', [1, 1, 2, 2, 3], 'Roll twice: b; c'],
  ['Roll twice on [[Gems]]', [1, 2, 1], 'Jet; ruby'],
  ['Roll twice for damage', [1], 'Roll twice for damage'],
  ['Gold. Roll again, ignoring this result.', [1, 2], 'Gold. Roll again, ignoring this result: b'],
  ['Roll twice and combine', [1, 2, 3], 'Roll twice and combine: b; c'],
  ['Gold (roll again)', [1, 3], 'Gold (roll again): c'],
  ...[
    'If you fail, roll again',
    'On a miss: roll again',
    'The barrels stop, then roll again',
    'Nothing stirs. Roll again tomorrow',
    'Cursed: roll twice and take the worse',
  ].map((prose) => [prose, [1], prose]),
])('the row %s', (text, faces, said) => {
  const { roll } = campaign(table('T', [text, 'b', 'c']), table('Gems', ['ruby', 'jet'], { alias: 'g1' }));
  expect(roll(faces)).toBe(said);
});

test('columns are named, rows of one range both apply, and a gap says so', () => {
  const rows = [
    { min: 1, max: 1, cells: ['Ann', 'smith'] },
    { min: 3, max: 3, cells: ['Rain'] },
    { min: 3, max: 3, cells: ['wind'] },
  ];
  const { roll } = campaign(table('T', [], { dice: 'd4', columns: ['Name', 'Trade'], rows }));
  expect([1, 2, 3, 4].map((face) => roll([face]))).toEqual([
    'Name: Ann · Trade: smith',
    '(no row for 2)',
    'Rain; wind',
    '(no row for 4)',
  ]);
});

test('links reach built-in tables, and follow tables as they come and go', () => {
  const { game, ids, roll } = campaign(table('T', ['[[wilds/danger]] [[Late]]']));
  const [before] = tablesIn(game).get(ids[0]).rows;
  expect(before.rolls.r0.table).toBe('wilds/danger');
  expect(tablesIn(game).get(ids[0]).rows[0]).toBe(before);
  const [late] = game.act(addTables, [table('Late', ['here'])]).ids;
  expect(roll()).toMatch(/here/);
  game.act(removeTable, late);
  expect(roll()).toMatch(/no table called Late/);
});

test('links lead to the same tables through any number of renames', () => {
  const { game, ids, roll } = campaign(
    table('T', ['[[Gems]] [[g1]] [[Furs]]']),
    table('Furs', ['mink']),
    table('Gems', ['ruby'], { alias: 'g1' }),
  );
  for (const title of ['Stones', 'Jewels', 'Furs', 'd6', 'Odd [1]']) {
    game.act(rewriteTable, { id: ids[2], patch: () => ({ title }), what: 'renamed' });
    expect(roll(), title).toBe('Ruby ruby mink');
  }
});

test('a table that calls itself stops and says so, however often it calls', () => {
  expect(campaign(table('T', ['x[[T]]'])).roll()).toBe(`X${'x'.repeat(12)}(stopped 12 tables deep)`);
  const { game, roll } = campaign(table('T', ['[[T]]'.repeat(4)]));
  expect(roll()).toContain('(stopped at 200 rolls)');
  expect(outlineOf(game.all(SavedResult)[0].line).length).toBeLessThan(1000);
  expect(campaign(table('T', ['[[T]]'.repeat(3000)])).roll()).toContain('(stopped at 10,000 characters)');
});

test('a deck gives each row once, until an undo or a reshuffle', () => {
  const { game, ids, roll } = campaign(
    table('Deck', ['A', 'B', 'C'], { deck: true }),
    table('Two', ['[[Deck]][[Deck]]']),
  );
  const deck = () => tablesIn(game).get(ids[0]);
  expect(roll([2])).toBe('B');
  expect(roll([1, 2, 1, 1, 3], ids[1])).toBe('AC');
  const { changes } = game;
  game.apply(reversed(changes));
  expect(rowsLeft(deck())).toHaveLength(2);
  game.apply(changes);
  expect(roll([])).toBe('(Deck has no rows left)');
  game.act(reshuffle, deck());
  expect(roll([2])).toBe('B');
});

test('search finds a table by its rows', () => {
  const { game } = campaign(table('Fen', ['a heron']));
  expect(searchItemsIn(game).find(({ title }) => title === 'Fen')).toMatchObject({ text: 'a heron' });
});

test('a gift carries the tables it links to, which win over namesakes', () => {
  const { game, ids } = campaign(
    table('Hoard', ['[[Gems]]']),
    table('Gems', ['Ruby']),
    table('Other', ['x']),
  );
  const parcel = JSON.parse(JSON.stringify(sharedContentOf(game, ids[0])));
  const phone = campaign(table('Gems', ['Glass']));
  const { to } = phone.game.act(acceptSharedContent, parcel);
  phone.game.act(addTables, [table('Gems', ['Paste'])]);
  expect(phone.game.all(OwnTable).map(({ title }) => title)).toEqual(['Gems', 'Hoard', 'Gems', 'Gems']);
  expect(phone.roll(undefined, to.split('/')[2])).toBe('Ruby');
  expect(previewSharedContent(phone.game, parcel).here).toBe(to);
  expect(() => previewSharedContent(phone.game, { ...parcel, tables: [{ title: 3 }] })).toThrow(/damaged/);
});

test('a shrouded place rolls a table in place of a column', () => {
  const { game, ids } = campaign(table('Fog', ['Bells', 'Hands']));
  game.records.set('p', {
    ...{
      id: 'p',
      kind: Shrouded.name,
      campaign: 'scratch',
      name: 'Fen',
      about: '',
      level: 2,
      hours: 1,
      minutes: 0,
    },
    ...{
      triggers: [],
      remedies: [],
      die: 4,
      clear: ['', '', 'Sun'],
      shrouded: [],
      complications: [],
      shroudedTable: ids[0],
    },
  });
  const roll = (faces) =>
    game.act(rollGloomEvent, { id: 'p', tables: tablesIn(game) }, scriptedChance(faces)).text;
  expect(roll([1, 2])).toBe('Shrouded (1 at Gloom 2): Hands');
  expect(roll([3])).toBe('Clear (3 at Gloom 2): Sun');
});

test('a region’s encounters are offered on journeys that end in it', () => {
  const { game, ids } = campaign(table('Fen', ['Heron']));
  for (const [id, within] of [['fen'], ['hut', 'fen'], ['far']])
    game.records.set(id, { id, kind: 'place', name: id, within });
  game.act(writeAlmanacPage, { place: 'fen', encounters: ids[0] });
  expect(encounterTablesOn(game, { from: 'far', to: 'hut' }, tablesIn(game))).toMatchObject([
    { table: { title: 'Fen' } },
  ]);
  expect(encounterTablesOn(game, { from: 'far' }, tablesIn(game))).toEqual([]);
});

test('a realm’s rooms are filled from a table, short or long', () => {
  const long = Array.from({ length: 30 }, (_, at) => `Cell ${at}`);
  const { game, ids } = campaign(table('Few', ['Crypt: [[2d1]] tombs']), table('Many', long));
  const { realm } = game.act(copyRealm, 'abbey');
  const fill = (id) => {
    game.act(fillRooms, { realm, table: id, tables: tablesIn(game) }, seededChance('rooms'));
    return findRealm(game, realm).rooms;
  };
  expect(fill(ids[0]).slice(0, 2)).toMatchObject([
    { name: 'Crypt', text: '2 tombs' },
    { name: findRealm(game, 'abbey').rooms[1].name },
  ]);
  expect(
    new Set(
      fill(ids[1])
        .map(({ name }) => name)
        .filter((name) => long.includes(name)),
    ).size,
  ).toBe(21);
});
