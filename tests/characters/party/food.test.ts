import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Character, Item, Mouth, Party } from '../../../src/characters/party/records';
import { daysText, eat, larderOf, whoGoesWithout } from '../../../src/characters/party/rules/food';
import { addMouth, foundParty } from '../../../src/characters/party/rules/roster';
import { sum } from '../../../src/engine/numbers';
import { Band } from './band';

test('food is the stock and carried rations, and lasts whole days', () => {
  const band = new Band();
  const hilda = band.join('Hilda');
  band.carry(band.join('Olo', { hp: 0, death: '' }), 9);
  band.carry(hilda, 3);
  band.carry(hilda, 20, 'ammo');
  band.act(addMouth, { name: 'Warhorse', rationsADay: 2 });
  band.stock(8);
  band.act(foundParty, 'Others');
  band.carry(band.join('Stranger'), 50);
  const larder = larderOf(band, band.party);
  expect(larder).toMatchObject({ rations: 11, rationsADay: 3, days: 3 });
  expect(daysText(larder)).toBe('3 days');
});

test('a meal takes the stock before what people carry', () => {
  const band = new Band();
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
  const band = new Band();
  const [hilda, olo] = [band.join('Hilda'), band.join('Olo')];
  const { party } = band;
  band.stock(1);
  expect(() => band.act(eat, { party })).toThrow('takes 2 rations, and the party has 1');
  expect(band.act(eat, { party, without: [olo] }).text).toBe('Ate 1 ration, 0 left. Olo went without');
  expect(band.get(Character, olo).daysHungry).toBe(1);
  band.stock(1);
  expect(whoGoesWithout(larderOf(band, party))).toEqual([hilda]);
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
      const band = new Band();
      band.join('Hilda');
      for (const { packs, ...fields } of people) {
        const id = band.join('Someone', fields);
        for (const uses of packs) band.carry(id, uses);
      }
      for (const rationsADay of appetites) band.act(addMouth, { name: 'Mule', rationsADay });
      band.stock(stock);
      const { party } = band;
      let left = stock + sum(people.flatMap(({ packs }) => packs));
      for (let day = 0; day < 5; day++) {
        const without = whoGoesWithout(larderOf(band, party));
        band.act(eat, { party, without });
        for (const eater of [...band.all(Character), ...band.all(Mouth)]) {
          if (!without.includes(eater.id)) left -= eater.rationsADay;
        }
        const held = [band.get(Party, party).rations, ...band.all(Item).map(({ uses }) => uses)];
        expect(sum(held)).toBe(left);
        expect(Math.min(...held)).toBeGreaterThanOrEqual(0);
      }
    }),
  );
});
