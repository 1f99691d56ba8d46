import { expect, test } from 'vitest';
import { graduate } from '../../../src/characters/advancement/rules/graduate';
import { makeMove } from '../../../src/characters/moves/rules/roll';
import { Character, CharacterClass, Item } from '../../../src/characters/party/records';
import { foodSupplyOf } from '../../../src/characters/party/rules/food';
import { giveItem } from '../../../src/characters/party/rules/giving';
import { piercingOf } from '../../../src/characters/party/rules/health';
import { changeItem } from '../../../src/characters/party/rules/inventory';
import { setLevel, setScore } from '../../../src/characters/party/rules/scores';
import { CLASSES } from '../../../src/content/dungeon-world/classes/classes';
import { TestParty } from './test-party';

function withFood(uses, gear) {
  const band = new TestParty();
  const [owner, to] = [band.join('Olo'), band.join('Hilda')];
  const id = band.carry(owner, uses);
  band.act(changeItem, { id, ...gear });
  return { band, owner, to, id };
}

test('three packs of 5 rations are 15, and one that is given holds 5', () => {
  const { band, to, id } = withFood(5, { quantity: 3, weight: 1 });
  expect(foodSupplyOf(band, band.party).rations).toBe(15);
  band.act(giveItem, { id, to, quantity: 1 });
  expect(band.all(Item)).toMatchObject([
    { quantity: 2, uses: 10, weight: 1 },
    { owner: to, quantity: 1, uses: 5, weight: 1 },
  ]);
});

test('some of one pack’s rations can be given, with their weight', () => {
  const { band, to, id } = withFood(5, { weight: 1 });
  band.act(giveItem, { id, to, quantity: 2 });
  expect(band.all(Item)).toMatchObject([
    { quantity: 1, uses: 3, weight: 0.6 },
    { owner: to, quantity: 1, uses: 2, weight: 0.4 },
  ]);
});

test.each([
  [6, 'over Load'],
  [7, 'far over Load: drop 1 weight, or fail'],
])('weight %i against Load 4 is %s', (weight, name) => {
  const { band, owner } = withFood(1, { weight });
  expect(band.act(makeMove, { id: owner, ability: 'str' }).detail.bonuses).toEqual([{ name, by: -1 }]);
});

test.each(['2 piercing', '+2 Piercing', 'piercing 2'])('“%s” pierces 2', (tag) => {
  expect(piercingOf(['close', tag])).toBe(2);
});

test('Constitution lowered and raised again heals no wound', () => {
  const band = new TestParty();
  const id = band.join('Olo', { level: 1, maxHp: 20, hp: 10 });
  band.act(setScore, { id, ability: 'con', score: 8 });
  expect(band.get(Character, id)).toMatchObject({ hp: 8, maxHp: 18 });
  band.act(setScore, { id, ability: 'con', score: 10 });
  expect(band.get(Character, id)).toMatchObject({ hp: 10, maxHp: 20 });
});

test('levels set by hand spend their XP, and end a villager’s HP', () => {
  const band = new TestParty();
  const id = band.join('Olo', { xp: 15 });
  band.act(setLevel, { id, level: 2 });
  expect(band.get(Character, id)).toMatchObject({ level: 2, xp: 15 - 5 - 8, hp: 18, maxHp: 18 });
});

test('a graduate set to level 0 is a villager again', () => {
  const band = new TestParty();
  const id = band.join('Olo', { xp: 5 });
  const playbook = CLASSES.find((one) => one.id === 'fighter');
  band.act(graduate, { id, playbook, alignment: 'Good', raise: 'wis' });
  band.act(setLevel, { id, level: 0 });
  expect(band.get(Character, id)).toMatchObject({ hp: 3, maxHp: 3, load: 4, damage: 4 });
  expect([band.get(Character, id).calling, band.all(CharacterClass)]).toEqual([undefined, []]);
});
