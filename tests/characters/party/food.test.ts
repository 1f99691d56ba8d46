import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Character, Dependant, Item, Party } from '../../../src/characters/party/records';
import { eat, foodDaysText, foodSupplyOf, whoGoesWithout } from '../../../src/characters/party/rules/food';
import { addDependant, createParty } from '../../../src/characters/party/rules/roster';
import { sum } from '../../../src/engine/numbers';
import { TestParty } from './test-party';

test('food is the stock and carried rations, and lasts whole days', () => {
  const band = new TestParty();
  const hilda = band.join('Hilda');
  band.carry(band.join('Olo', { hp: 0, death: '' }), 9);
  band.carry(hilda, 3);
  band.carry(hilda, 20, 'ammo');
  band.act(addDependant, { name: 'Warhorse', rationsADay: 2 });
  band.stock(8);
  band.act(createParty, 'Others');
  band.carry(band.join('Stranger'), 50);
  const larder = foodSupplyOf(band, band.party);
  expect(larder).toMatchObject({ rations: 11, rationsADay: 3, days: 3 });
  expect(foodDaysText(larder)).toBe('3 days');
});

test('a meal takes the stock before what people carry', () => {
  const band = new TestParty();
  const cheese = band.carry(band.join('Hilda'), 5);
  band.join('Olo');
  band.stock(3);
  const held = () => [band.get(Party, band.party).rations, band.get(Item, cheese).uses];
  expect(band.act(eat, { party: band.party }).text).toBe('Ate 2 rations, 6 left');
  expect(held()).toEqual([1, 5]);
  band.act(eat, { party: band.party });
  expect(held()).toEqual([0, 4]);
});

test('short food is refused until someone goes without, and they are offered the next meal', () => {
  const band = new TestParty();
  const [hilda, olo] = [band.join('Hilda'), band.join('Olo')];
  const { party } = band;
  band.stock(1);
  expect(() => band.act(eat, { party })).toThrow('takes 2 rations, and the party has 1');
  expect(band.act(eat, { party, without: [olo] }).text).toBe('Ate 1 ration, 0 left. Olo went without');
  expect(band.get(Character, olo).daysHungry).toBe(1);
  band.stock(1);
  expect(whoGoesWithout(foodSupplyOf(band, party))).toEqual([hilda]);
  band.act(eat, { party, without: [hilda] });
  expect(band.get(Character, olo).daysHungry).toBeUndefined();
});

test('food is conserved and never negative', () => {
  const person = fc.record({
    hp: fc.nat(3),
    level: fc.constant(1),
    rationsADay: fc.nat(3),
    packs: fc.array(fc.nat(4), { maxLength: 3 }),
  });
  const mounts = fc.array(fc.nat(5), { maxLength: 3 });
  fc.assert(
    fc.property(fc.array(person, { maxLength: 5 }), mounts, fc.nat(30), (people, appetites, stock) => {
      const band = new TestParty();
      band.join('Hilda');
      for (const { packs, ...fields } of people) {
        const id = band.join('Someone', fields);
        for (const uses of packs) band.carry(id, uses);
      }
      for (const rationsADay of appetites) band.act(addDependant, { name: 'Mule', rationsADay });
      band.stock(stock);
      const { party } = band;
      let left = stock + sum(people.flatMap(({ packs }) => packs));
      for (let day = 0; day < 5; day++) {
        const without = whoGoesWithout(foodSupplyOf(band, party));
        band.act(eat, { party, without });
        for (const eater of [...band.all(Character), ...band.all(Dependant)]) {
          if (!without.includes(eater.id)) left -= eater.rationsADay;
        }
        const held = [band.get(Party, party).rations, ...band.all(Item).map(({ uses }) => uses)];
        expect(sum(held)).toBe(left);
        expect(Math.min(...held)).toBeGreaterThanOrEqual(0);
      }
    }),
  );
});
