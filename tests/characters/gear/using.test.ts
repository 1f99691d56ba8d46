import { expect, test } from 'vitest';
import { Condition } from '../../../src/characters/conditions/records';
import { addCondition } from '../../../src/characters/conditions/rules/conditions';
import { tendWounds } from '../../../src/characters/followers/rules/healer';
import { addFollower } from '../../../src/characters/followers/rules/roster';
import { buy } from '../../../src/characters/gear/rules/buying';
import { applyItem, offersOfItem } from '../../../src/characters/gear/rules/using';
import { armorOf } from '../../../src/characters/moves/rules/armor';
import { bonusesFor, makeMove } from '../../../src/characters/moves/rules/roll';
import { Character, Follower, Item } from '../../../src/characters/party/records';
import { setWorn } from '../../../src/characters/party/rules/inventory';
import { addDependant } from '../../../src/characters/party/rules/roster';
import { allMoves } from '../../../src/content/moves';
import { TestParty } from '../party/test-party';

const move = (name) => allMoves.find(({ id }) => id === `dw/${name}`);

function holding(name, fields = {}) {
  const band = new TestParty();
  const hilda = band.join('Hilda', { level: 1, hp: 1, maxHp: 20, ...fields });
  const olo = band.join('Olo', { level: 1, hp: 1, maxHp: 20 });
  band.act(buy, { buyer: hilda, name, price: 0 });
  const [item] = band.all(Item);
  const use = (at = 0, target?) => {
    const offer = offersOfItem(band, item)[at];
    band.act(applyItem, {
      id: item.id,
      choice: { key: offer.key, label: offer.label, target: target ?? offer.target },
    });
  };
  return { band, hilda, olo, item, use, left: () => band.find(Item, item.id)?.uses };
}

test.each([
  ['Bandages', 5, 2],
  ['Poultices and Herbs', 8, 1],
])('%s heal another, for a use', (name, hp, uses) => {
  const { band, olo, use, left } = holding(name);
  use(0, olo);
  expect([band.get(Character, olo).hp, left()]).toEqual([hp, uses]);
});

test.each([
  ['Bandages', ['Olo', 'Pim'], 5],
  ['Poultices and Herbs', ['Hilda', 'Olo', 'Pim'], 8],
])('%s are offered to a follower too, and not to a mule', (name, offered, hp) => {
  const { band, item, use } = holding(name);
  const pim = band.act(addFollower, { name: 'Pim', hp: 1, maxHp: 9 }).id;
  band.act(addDependant, { name: 'Mule', rationsADay: 1 });
  const [{ question }] = offersOfItem(band, item);
  expect(question.label).toMatch(/Who\?$/);
  expect(question.options.map(([, who]) => who)).toEqual(offered);
  use(0, pim);
  expect(band.get(Follower, pim).hp).toBe(hp);
});

test('a Healer who uses the last of some poultices leaves no empty pack to carry', () => {
  const { band, olo: who } = holding('Poultices and Herbs');
  const { id } = band.act(addFollower, { name: 'Pim', tags: ['Healer'] });
  band.act(tendWounds, { id, who, remedy: 'Poultices' });
  band.act(tendWounds, { id, who, remedy: 'Poultices' });
  expect([band.get(Character, who).hp, band.all(Item)]).toEqual([15, []]);
});

test('a potion heals 10 or lifts a debility, and is gone', () => {
  const healed = holding('Healing Potion');
  healed.use();
  expect([healed.band.get(Character, healed.hilda).hp, healed.left()]).toEqual([11, undefined]);
  const cured = holding('Healing Potion', { weak: true });
  cured.use(1, 'str');
  const { hp, weak } = cured.band.get(Character, cured.hilda);
  expect([hp, weak, cured.left()]).toEqual([1, undefined, undefined]);
});

test('antitoxin ends its drinker’s poison only', () => {
  const { band, hilda, olo, use } = holding('Antitoxin');
  for (const who of [olo, hilda])
    band.act(addCondition, { party: band.party, who, name: 'Poisoned', effect: 'poison' });
  use();
  expect(band.all(Condition).map(({ who }) => who)).toEqual([olo]);
});

test('pipeleaf takes 2 uses, for +1 to Parley alone', () => {
  const { band, hilda: id, use, left } = holding('Halfling Pipeleaf');
  use();
  expect(left()).toBe(4);
  expect(bonusesFor(band, { id, move: move('parley') })).toMatchObject([{ by: 1 }]);
  expect(bonusesFor(band, { id, move: move('volley') })).toEqual([]);
});

test('a bag of books loses a use only when it is consulted', () => {
  const { band, hilda: id, left } = holding('Bag of Books');
  band.act(makeMove, { id, move: move('spout-lore') });
  expect(left()).toBe(5);
  const { detail } = band.act(makeMove, { id, move: move('spout-lore'), confirmed: ['Bag of Books'] });
  expect([detail.bonuses, left()]).toEqual([[{ name: 'Bag of Books', by: 1 }], 4]);
});

test('armor that is only carried neither protects nor hinders', () => {
  const { band, hilda: id, item } = holding('Scale Mail');
  const sums = () => [armorOf(band, id), bonusesFor(band, { id, move: move('parley') }).map(({ by }) => by)];
  expect(sums()).toEqual([2, [-1]]);
  band.act(setWorn, { id: item.id, worn: false });
  expect(sums()).toEqual([0, []]);
});
