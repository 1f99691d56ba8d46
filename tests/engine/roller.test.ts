import { expect, test } from 'vitest';
import { scriptedChance, seededChance } from '../../src/engine/chance';
import { promptOf } from '../../src/engine/tables/prompt';
import { detailsFor, textOf } from '../../src/engine/tables/result';
import { Roller } from '../../src/engine/tables/roller';
import { evenRows, registryOf, row, rowText, type Table } from '../../src/engine/tables/table';

const table = (id: string, dice: string, rows: Table['rows']): Table => ({
  id,
  title: id,
  dice,
  rows,
  book: 'house',
  page: 1,
});
const again = { table: 'herd', distinct: true };
const registry = registryOf([
  table('herd', 'd4', [
    row([1, 2], '{n} in {place}', {
      rolls: { n: { dice: '1d4', unit: ['goat', 'goats'] }, place: { table: 'place' } },
    }),
    row(3, 'an ox'),
    row(4, '{a} and {b}', { rolls: { a: again, b: again } }),
  ]),
  table('place', 'd6', evenRows(['a barn', 'a ditch', 'a field'], 2)),
  table('loop', 'd1', [row(1, 'more {more}', { rolls: { more: { table: 'loop' } } })]),
]);
const roller = (...faces: number[]) => new Roller(registry, scriptedChance(faces));

test('a result is finished, with its units in number', () => {
  expect(textOf(roller(1, 3, 4).roll('herd'))).toBe('3 goats in a ditch');
  expect(textOf(roller(2, 1, 6).roll('herd'))).toBe('1 goat in a field');
  expect(rowText((registry.get('herd') as Table).rows[0], registry)).toBe('1d4 goats in [place]');
});

test('a link’s own dice replace the table’s, and stop at its ends', () => {
  expect(textOf(roller(4).roll({ table: 'place', dice: '1d4+4' }))).toBe('a field');
  expect(textOf(roller(2).roll({ table: 'place', dice: '1d6-4' }))).toBe('a barn');
});

test('rolling twice passes over itself and a repeat', () => {
  expect(textOf(roller(4, 4, 3, 3, 1, 2, 1).roll('herd'))).toBe('an ox and 2 goats in a barn');
});

test('one line is rolled again, picked or typed over, and the rest stay', () => {
  const line = roller(1, 3, 4).roll('herd');
  expect(textOf(roller(1).revise(line, [1], { how: 'roll' }))).toBe('3 goats in a barn');
  expect(textOf(roller().revise(line, [1], { how: 'pick', total: 5 }))).toBe('3 goats in a field');
  expect(textOf(roller().revise(line, [0], { how: 'type', text: 'a {place}' }))).toBe('a {place} in a ditch');
});

test('a table that calls itself stops and says so', () => {
  expect(textOf(new Roller(registry, seededChance('')).roll('loop'))).toMatch(
    /^(more ){13}\(stopped 12 tables deep\)$/,
  );
});

test('a result reads as a sentence, and takes and drops suggested details', () => {
  const beast = table('beast', 'd2', [
    row(1, 'owl/ox', { says: 'a/an <owl|ox>' }),
    row(2, 'unicorn', { says: 'a/an unicorn' }),
  ]);
  const lair = { ...beast, details: { where: { table: 'place', says: 'It sleeps in {it}' } } };
  const books = registryOf([lair, registry.get('place') as Table]);
  const rolling = (...faces: number[]) =>
    new Roller(books, { ...scriptedChance(faces), fraction: () => 0.9 });
  expect(promptOf(rolling(2).roll('beast'))).toBe('A unicorn');
  const line = rolling(3).revise(rolling(1).roll('beast'), [], { how: 'detail', key: 'where' });
  expect([promptOf(line), detailsFor(line, books)]).toEqual(['An ox. It sleeps in a ditch.', {}]);
  expect(promptOf(rolling(6).revise(line, [0], { how: 'roll' }))).toBe('An ox. It sleeps in a field.');
  expect(promptOf(rolling().revise(line, [0], { how: 'drop' }))).toBe('An ox');
});
