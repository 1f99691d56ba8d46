import { expect, test } from 'vitest';
import { run } from '../../src/cli/run';

const list = async (what: string) => JSON.parse(await run(['list', what, '--json']));
const named = (rows, name: string) => rows.filter((row) => row.name === name);

test('monsters have the book’s HP and armor', async () => {
  const monsters = await list('monsters');
  expect(monsters).toHaveLength(154);
  expect(named(monsters, 'Dragon')).toMatchObject([{ hp: 16, armor: 5 }]);
  expect(monsters.filter(({ hp }) => hp === undefined)).toEqual([]);
});

test('spells have their class and level, with 0 for a cantrip or rote', async () => {
  const spells = await list('spells');
  expect(spells).toHaveLength(63);
  expect(named(spells, 'Light')).toMatchObject([
    { class: 'wizard', level: 0 },
    { class: 'cleric', level: 0 },
  ]);
  expect(await run(['list', 'spells'])).toMatch(/^Cage +wizard, level 5, evocation, ongoing$/m);
});

test('gear has a row for each name', async () => {
  const gear = await list('gear');
  for (const name of ['Short Sword', 'Axe', 'Warhammer', 'Mace'])
    expect(named(gear, name)).toMatchObject([{ coins: 8, weight: 1 }]);
  expect(named(gear, 'Plate')).toMatchObject([{ coins: 350, weight: 4 }]);
  expect(named(gear, 'Bag of Holding')).toMatchObject([{ coins: null, weight: 0 }]);
});

test('a move names its class, if it has one', async () => {
  const moves = await list('moves');
  expect(named(moves, 'Backstab')).toMatchObject([{ class: 'thief' }]);
  expect(named(moves, 'Prodigy')).toMatchObject([{ class: 'wizard' }]);
  expect(named(moves, 'Hack and Slash')).toMatchObject([{ class: null }]);
});

test('an unknown list is answered with the known ones', async () => {
  await expect(run(['list', 'constructor'])).rejects.toThrow('Try monsters, spells, gear or moves.');
  await expect(run(['list'])).rejects.toThrow('list needs WHAT');
});
