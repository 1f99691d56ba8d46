import { expect, test } from 'vitest';
import { addFollower } from '../../../src/characters/followers/rules/roster';
import { Character, Follower, Item, Party } from '../../../src/characters/party/records';
import { addCharacter } from '../../../src/characters/party/rules/roster';
import { Hoard } from '../../../src/characters/treasure/records';
import { diceFor, findTreasure, guardOf, reviseHoard } from '../../../src/characters/treasure/rules/finding';
import { giveLoot } from '../../../src/characters/treasure/rules/giving';
import { findsIn } from '../../../src/characters/treasure/rules/loot';
import { WILDS_MONSTERS } from '../../../src/content/perilous-wilds/bestiary/samples';
import { scriptedChance, seededChance } from '../../../src/engine/chance';
import { MemoryStore } from '../../../src/engine/memory-store';
import { builtInTables as tables } from '../../../src/tools/tables/rules/registry';

function found(die, traits, faces, split = 1) {
  const game = new MemoryStore();
  const scores = { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10 };
  for (const name of ['Olo', 'Hilda'])
    game.act(addCharacter, { name, player: '', occupation: '', ...scores });
  const { id } = game.act(findTreasure, { guard: { die, traits }, split, tables }, scriptedChance(faces));
  return { game, id, finds: () => findsIn(game.get(Hoard, id)) };
}

test.each([
  ['the lower of 2d6', 0, [], [5, 1, 3, 4], [7]],
  ['3d6 on double 6s', 0, [], [6, 6, 1, 2, 4, 3], [300]],
  ['a hoarder’s better die', 12, ['Hoarder'], [2, 11, 1, 4], [500]],
  ['the same dice again', 12, ['Lord'], [12, 4, 2, 1, 1, 2, 3, 4], [0, 10]],
])('%s', (_, die, traits, faces, coins) => {
  expect(
    found(die, traits, faces)
      .finds()
      .map((find) => find.coins),
  ).toEqual(coins);
});

test('20 counts as 18, and each gem is rolled', () => {
  const [find] = found(12, ['Lord', 'Ancient'], [12, 4, 4, 3, 1, ...Array(20).fill(2)]).finds();
  expect(find.text).toBe('A hoard: 3,000 coins and 10 gems, worth 4,000 coins');
  expect(find).toMatchObject({ coins: 3000, gear: [{ name: '10 gems', tags: ['worth 4,000 coins'] }] });
});

test('a split divides rolled values, but not typed ones', () => {
  const { game, id, finds } = found(10, [], [7, 3, 9, 1, 2, 3], 2);
  expect(finds()).toMatchObject([{ coins: 150 }, { gear: [{ weight: 1, tags: ['worth 300 coins'] }] }]);
  game.act(reviseHoard, { id, path: [0, 0], revision: { how: 'type', text: '1,250' }, tables });
  expect(finds()[0].coins).toBe(1250);
});

test('a damage bonus is not added', () => {
  expect(diceFor(guardOf(WILDS_MONSTERS[1]))).toBe('1d10');
});

test('the party shares it, once', () => {
  const { game, id } = found(10, ['Far from home'], [1, 6, 8, 9, 1, 1, 1, 4], 2);
  game.act(giveLoot, { id });
  expect(game.all(Character).map(({ coins }) => coins)).toEqual([4, 3]);
  expect(game.all(Party)[0].rations).toBe(4);
  expect(game.all(Item)).toMatchObject([{ weight: 1, tags: ['worth 150 coins'] }]);
  expect(() => game.act(giveLoot, { id })).toThrow('already');
});

test('a follower can take it all, but has no share of the party’s', () => {
  for (const alone of [true, false]) {
    const { game, id } = found(10, ['Far from home'], [1, 6, 8, 9, 1, 1, 1, 4], 2);
    const wat = game.act(addFollower, { name: 'Wat' }).id;
    game.act(giveLoot, { id, to: alone ? wat : undefined });
    expect(game.get(Follower, wat).coins).toBe(alone ? 7 : undefined);
    expect(game.where(Item, 'owner', wat)).toHaveLength(alone ? 1 : 0);
  }
});

test('any treasure is finished, and one character can take it all', () => {
  const chance = seededChance('loot');
  for (let round = 0; round < 60; round++) {
    const { game } = found(4, [], [1, 1, 1]);
    const traits = ['Lord', 'Ancient', 'Magical', 'Divine', 'Planar', 'Far from home'];
    const { id, text } = game.act(findTreasure, { guard: { die: (round % 2) * 12, traits }, tables }, chance);
    expect(text).not.toMatch(/[{}<>]|\dd\d|undefined|NaN|a\/an/);
    game.act(giveLoot, { id, to: game.all(Character)[1].id });
    expect(game.where(Item, 'owner', game.all(Character)[0].id)).toEqual([]);
  }
});

test.each(['1 200', '1,200 coins', '1.200', '1\u202f200 Coins', '1200gp'])('“%s” is 1,200 coins', (text) => {
  for (const path of [[0], [0, 0]]) {
    const { game, id, finds } = found(10, [], [7, 3]);
    game.act(reviseHoard, { id, path, revision: { how: 'type', text }, tables });
    expect(finds()).toMatchObject([{ coins: 1200, gear: [] }]);
  }
});

test('a small valuable is a gem or art', () => {
  expect(found(6, [], [4, 3, 4, 1]).finds()[0].gear).toMatchObject([
    { name: 'A gem', tags: ['worth 70 coins'] },
  ]);
  expect(found(6, [], [4, 3, 4, 2, 5]).finds()[0].gear[0].name).toMatch(/statuette|idol/i);
});
