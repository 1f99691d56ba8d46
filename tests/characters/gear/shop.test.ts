import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buy } from '../../../src/characters/gear/rules/buying';
import { priceOf, termsFor } from '../../../src/characters/gear/rules/market';
import { Character, Dependant, Item } from '../../../src/characters/party/records';
import { creaturesIn, getCreature } from '../../../src/characters/party/rules/creatures';
import { eat, foodSupplyOf } from '../../../src/characters/party/rules/food';
import { giveItem } from '../../../src/characters/party/rules/giving';
import { encumbrance } from '../../../src/characters/party/rules/inventory';
import { pooledCoins } from '../../../src/characters/party/rules/paying';
import { addStash } from '../../../src/characters/party/rules/roster';
import { CATALOGUE, findGearEntry as entry } from '../../../src/content/dungeon-world/equipment/catalogue';
import { GEAR_GROUPS } from '../../../src/content/dungeon-world/equipment/entry';
import { allMoves } from '../../../src/content/moves';
import { TestParty } from '../party/test-party';

const weightOf = (band, id) => encumbrance(band, getCreature(band, id)).weight;
const market = (prosperity, tags = {}, defenses = 1) => ({
  name: 'Ashford',
  prosperity,
  defenses,
  tags: Object.entries(tags).map(([name, argument]) => ({ name, argument })),
});

test('the catalogue has every name of the book, once', () => {
  const counts = GEAR_GROUPS.map((group) => CATALOGUE.filter((one) => one.group === group).length);
  expect(counts).toEqual([24, 5, 12, 4, 15, 3, 11, 8, 5, 7, 5, 39]);
  expect(new Set(CATALOGUE.map(({ name }) => name)).size).toBe(138);
});

test('every move that an item names exists', () => {
  const named = CATALOGUE.flatMap(({ move, modifiers = [], followerModifiers = [] }) => [
    ...(move ? [move] : []),
    ...[...modifiers, ...followerModifiers].flatMap(({ moves = [] }) => moves),
  ]);
  expect(allMoves.map(({ id }) => id)).toEqual(expect.arrayContaining(named));
});

test.each([
  ['Plate', 350, 4],
  ["hunter's bow", 100, 1],
  ['Flail', 15, 2],
  ['Throwing Dagger', 1, 0],
  ['Adventuring Gear', 20, 1],
  ['Keg of Dwarven Stout', 10, 4],
  ['Bloodweed', 12, 0],
  ['The Carcosan Spire', undefined, 3],
])('%s costs %s and weighs %s', (name, coins, weight) => {
  expect([entry(name).coins, entry(name).weight]).toEqual([coins, weight]);
});

test('prices take off Charisma, or are a share of another', () => {
  expect(priceOf(entry('A week at a civilized inn'), { charisma: 13 })).toBe(17);
  expect(priceOf(entry('A week at a peasant inn'), { charisma: 16 })).toBe(0);
  expect(priceOf(entry('Plate'), { charisma: 16 })).toBe(350);
  expect(priceOf(entry('A blacksmith’s custom item'), { base: 15 })).toBe(65);
  expect(priceOf(entry('Repairs to a mundane item'), { base: 60 })).toBe(15);
  expect(priceOf(entry('A month’s upkeep'), { base: 2500 })).toBe(25);
});

test.each([
  ['Dungeon Rations', market(0), false, 3],
  ['A week of unskilled labor', market(0), true, 5],
  ['Dungeon Rations', market(1), true, 3],
  ['Spear', market(1), false, 5],
  ['Spear', market(1, {}, 3), true, 5],
  ['Plate', market(2), false, 350],
  ['Plate', market(2, { Market: '' }), true, 350],
  ['Plate', market(3), true, 350],
  ['Dungeon Rations', market(2, { Need: 'food' }), true, 6],
  ['Warhorse', market(1, { Resource: 'Horses' }), true, 200],
  ['Elven Arrows', market(1, { Elven: '' }), true, 15],
  ['Goldenroot', market(1, { Lawless: '' }), true, 20],
  ['Spear', market(2, { Need: '' }), true, 5],
])('%s follows a steading’s tags (%#)', (name, at, onSale, price) => {
  expect([termsFor(entry(name), at).onSale, priceOf(entry(name), { market: at })]).toEqual([onSale, price]);
});

test('buying takes coins and adds weight, and a service adds nothing', () => {
  const band = new TestParty();
  const buyer = band.join('Hilda', { coins: 90 });
  expect(band.act(buy, { buyer, name: 'Scale Mail', price: 50 }).text).toBe(
    'Hilda bought Scale Mail for 50 coins',
  );
  band.act(buy, { buyer, name: 'A feast', price: 15, quantity: 2 });
  expect([band.get(Character, buyer).coins, weightOf(band, buyer), band.all(Item).length]).toEqual([
    10, 3, 1,
  ]);
  expect(() => band.act(buy, { buyer, name: 'Shield', price: 15 })).toThrow(
    'That costs 15 coins, and Hilda has 10.',
  );
});

test('pooling takes exactly the price, the buyer’s coins first', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(60), { minLength: 1, maxLength: 4 }), fc.nat(150), (purses, price) => {
      const band = new TestParty();
      const [buyer] = purses.map((coins) => band.join('Olo', { coins }));
      const before = pooledCoins(band, band.party);
      const order = () => band.act(buy, { buyer, name: 'Staff', price, pooled: true });
      if (price > before) return void expect(order).toThrow('the party has');
      order();
      expect(pooledCoins(band, band.party)).toBe(before - price);
      expect(band.get(Character, buyer).coins).toBe(Math.max(0, purses[0] - price));
    }),
    { numRuns: 40, seed: 1 },
  );
});

test('packs of rations stack, and each weighs nothing once it is eaten', () => {
  const band = new TestParty();
  const buyer = band.join('Hilda', { rationsADay: 5 });
  for (const _ of [1, 2]) band.act(buy, { buyer, name: 'Dungeon Rations', price: 0 });
  expect(band.all(Item)).toMatchObject([{ quantity: 2, uses: 10 }]);
  band.act(eat, { party: band.party });
  expect(weightOf(band, buyer)).toBe(1);
  band.act(eat, { party: band.party });
  expect(band.all(Item)).toEqual([]);
});

test('a donkey, a wagon and a stash take weight, and only the stash’s food stays behind', () => {
  const band = new TestParty();
  const buyer = band.join('Hilda');
  for (const name of ['Cart and Donkey', 'Wagon']) band.act(buy, { buyer, name, price: 0 });
  band.act(addStash, 'Hollow oak');
  expect(band.all(Dependant).map(({ load }) => load)).toEqual([20, 40, undefined]);
  for (const { id: to } of band.all(Dependant)) {
    band.act(buy, { buyer, name: 'Dungeon Rations', price: 0 });
    band.act(giveItem, { id: band.where(Item, 'owner', buyer)[0].id, to });
    expect(encumbrance(band, getCreature(band, to))).toMatchObject({ weight: 1, text: undefined });
  }
  expect(weightOf(band, buyer)).toBe(0);
  expect(foodSupplyOf(band, band.party)).toMatchObject({ rations: 10, rationsADay: 2 });
  expect(creaturesIn(band, band.party).map(({ name }) => name)).toEqual(['Hilda', 'Cart and Donkey']);
});
