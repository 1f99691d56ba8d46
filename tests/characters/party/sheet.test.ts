import { expect, test } from 'vitest';
import { Character, Item, PortraitDrawing } from '../../../src/characters/party/records';
import { modifierOf } from '../../../src/characters/party/rules/abilities';
import { setCurrentLuck, setDebility } from '../../../src/characters/party/rules/debilities-and-luck';
import { giveItem } from '../../../src/characters/party/rules/giving';
import { addItem, changeItem } from '../../../src/characters/party/rules/inventory';
import { drawStroke, portraitPath } from '../../../src/characters/party/rules/portrait';
import { removeCharacter } from '../../../src/characters/party/rules/roster';
import { villagerMoves } from '../../../src/characters/party/rules/villager-moves';
import { TestParty } from './test-party';

test('spent Luck and a curse both lower LUC', () => {
  const band = new TestParty();
  const id = band.join('Olo', { luc: 13 });
  band.act(setCurrentLuck, { id, luck: 8 });
  band.act(setDebility, { id, ability: 'luc', on: true });
  expect(modifierOf(band.get(Character, id), 'luc')).toBe(-2);
});

test.each([
  ['human', []],
  ['dwarf', ['Smell Gold']],
  ['elf', ['Tread Lightly']],
  ['halfling', ['Make Friends']],
])('the moves of a %s', (race, own) => {
  expect(villagerMoves(race).map(({ name }) => name)).toEqual(['Know Your Stuff', ...own]);
});

test('part of a stack can be given', () => {
  const band = new TestParty();
  const [owner, to] = [band.join('Olo'), band.join('Hilda')];
  const { id } = band.act(addItem, { owner, name: 'Goat' });
  band.act(changeItem, { id, quantity: 3 });
  band.act(giveItem, { id, to, quantity: 1 });
  expect(band.all(Item)).toMatchObject([
    { owner, quantity: 2 },
    { owner: to, quantity: 1 },
  ]);
});

test('a portrait is bounded, and goes with its character', () => {
  const band = new TestParty();
  const id = band.join('Olo');
  expect(portraitPath(band, id)).toBeUndefined();
  band.act(drawStroke, { id, points: Array.from({ length: 990 }, (_, at) => [at - 5, 9.4]) });
  const [stroke] = band.all(PortraitDrawing)[0].strokes;
  expect([stroke[0], stroke.at(-1)]).toEqual([
    [0, 9],
    [256, 9],
  ]);
  for (let more = 0; more < 79; more++) band.act(drawStroke, { id, points: [[9, 9]] });
  expect(portraitPath(band, id)).toMatch(/^(M[-\d. L]+Z){80}$/);
  expect(() => band.act(drawStroke, { id, points: [[9, 9]] })).toThrow('at most 80 strokes');
  band.act(removeCharacter, id);
  expect(band.all(PortraitDrawing)).toEqual([]);
});
