import { expect, test } from 'vitest';
import { bolster } from '../../../src/characters/downtime/rules/bolster';
import { carouse } from '../../../src/characters/downtime/rules/carouse';
import { recover } from '../../../src/characters/downtime/rules/recover';
import { buy } from '../../../src/characters/gear/rules/buying';
import { makeMove } from '../../../src/characters/moves/rules/roll';
import { Character, Item } from '../../../src/characters/party/records';
import { scriptedChance } from '../../../src/engine/chance';
import { TestParty } from '../party/test-party';

test('Carouse costs 100 coins and 100 for each +1, and a keg adds 1 more', () => {
  const band = new TestParty();
  const id = band.join('Hilda', { coins: 350, load: 12 });
  band.act(buy, { buyer: id, name: 'Keg of Dwarven Stout', price: 10 });
  const attempt = { id, modifiers: [{ name: 'Extra hundreds', by: 2 }], confirmed: ['Keg of Dwarven Stout'] };
  expect(band.act(carouse, attempt, scriptedChance([3, 4])).detail.total).toBe(10);
  expect([band.get(Character, id).coins, band.all(Item)]).toEqual([40, []]);
  expect(() => band.act(carouse, { id })).toThrow('That costs 100 coins, and Hilda has 40.');
});

test('a month gives 3 preparation, spent one a roll for +1', () => {
  const band = new TestParty();
  const id = band.join('Hilda');
  band.act(bolster, { id, time: 'A month or more' });
  const total = (confirmed) =>
    band.act(makeMove, { id, ability: 'str', confirmed }, scriptedChance([3, 3])).detail.total;
  expect([total([]), total(['Preparation']), band.get(Character, id).preparation]).toEqual([6, 7, 2]);
});

test.each([
  [1, false, [true, true]],
  [3, false, [true, undefined]],
  [2, true, [true, undefined]],
  [4, true, [undefined, undefined]],
])('Recover for %s days (healer: %s)', (days, healer, left) => {
  const band = new TestParty();
  const id = band.join('Hilda', { hp: 1, maxHp: 20, weak: true, sick: true });
  band.act(recover, { party: band.party, days, healer, first: [`${id}/con`] });
  const { hp, weak, sick } = band.get(Character, id);
  expect([hp, weak, sick]).toEqual([20, ...left]);
});

test('Recover does nothing for someone at 0 HP', () => {
  const band = new TestParty();
  const id = band.join('Hilda', { level: 1, hp: 0 });
  band.act(recover, { party: band.party, days: 3 });
  expect(band.get(Character, id).hp).toBe(0);
});
