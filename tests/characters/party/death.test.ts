import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addFollower, dismissFollower } from '../../../src/characters/followers/rules/roster';
import { bankOf, drawReplacement } from '../../../src/characters/muster/rules/bank';
import { Character, Dependant, Follower, Item } from '../../../src/characters/party/records';
import { getCreature } from '../../../src/characters/party/rules/creatures';
import { isDying, killCharacter, pickVictim } from '../../../src/characters/party/rules/death';
import { giveCoins, lootBody } from '../../../src/characters/party/rules/giving';
import { changeHp } from '../../../src/characters/party/rules/health';
import { encumbrance } from '../../../src/characters/party/rules/inventory';
import { addDependant } from '../../../src/characters/party/rules/roster';
import { seededChance } from '../../../src/engine/chance';
import { TestParty } from './test-party';

test('at 0 HP a villager dies, and someone with levels is dying', () => {
  const band = new TestParty();
  const [olo, knight] = [band.join('Olo'), band.join('Knight', { level: 1 })];
  expect(band.act(changeHp, { id: olo, by: -3, cause: 'A goat' }).text).toBe('Olo died: A goat');
  expect(() => band.act(changeHp, { id: olo, by: 1 })).toThrow('Olo is dead.');
  band.act(changeHp, { id: knight, by: -3 });
  expect(band.all(Character).map(isDying)).toEqual([false, true]);
});

test('looting moves everything from the dead to the living', () => {
  const band = new TestParty();
  const [id, to] = [band.join('Olo', { coins: 7 }), band.join('Hilda', { coins: 2 })];
  const item = band.carry(id, 3);
  expect(() => band.act(lootBody, { id, to })).toThrow('Olo is not dead.');
  band.act(killCharacter, { id });
  expect(band.act(lootBody, { id, to }).text).toBe('Hilda looted Olo: Bundle and 7 coins');
  expect(band.get(Item, item)).toMatchObject({ owner: to, uses: 3 });
  expect(band.all(Character).map(({ coins }) => coins)).toEqual([0, 9]);
  expect(() => band.act(giveCoins, { id: to, to: id, coins: 1 })).toThrow('Olo is dead.');
});

test('a follower loots a body, gives coins back and leaves with the rest; a mount holds none', () => {
  const band = new TestParty();
  const [id, hilda] = [band.join('Olo', { coins: 207 }), band.join('Hilda')];
  const { id: to } = band.act(addFollower, { name: 'Wat' });
  band.carry(id, 3);
  band.act(killCharacter, { id });
  expect(band.act(lootBody, { id, to }).text).toBe('Wat looted Olo: Bundle and 207 coins');
  expect(encumbrance(band, getCreature(band, to)).weight).toBe(2);
  band.act(giveCoins, { id: to, to: hilda, coins: 200 });
  expect([band.get(Follower, to).coins, band.get(Character, hilda).coins]).toEqual([7, 200]);
  band.act(addDependant, { name: 'Mule', rationsADay: 1 });
  const mule = band.all(Dependant).at(-1).id;
  expect(() => band.act(giveCoins, { id: to, to: mule, coins: 1 })).toThrow('Mule cannot hold coins.');
  expect(band.act(dismissFollower, to).text).toBe('Wat left the party, with Bundle and 7 coins');
});

test('the dead are never a victim or in a new bond, and the bank counts replacements', () => {
  fc.assert(
    fc.property(fc.string(), (seed) => {
      const band = new TestParty();
      const hilda = band.join('Hilda', { player: 'Ann' });
      band.act(killCharacter, { id: band.join('Deadman', { player: 'Bo' }) });
      const chance = seededChance(seed);
      expect(band.act(pickVictim, band.party, chance).detail).toBe(hilda);
      band.act(drawReplacement, 'Bo', chance);
      expect(band.all(Character)[2].bond).not.toContain('Deadman');
      expect(bankOf(band, band.party)).toEqual([
        { player: 'Ann', living: 1, drawn: 0 },
        { player: 'Bo', living: 1, drawn: 1 },
      ]);
    }),
    { seed: 1, numRuns: 30 },
  );
});
