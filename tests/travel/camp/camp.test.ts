import { expect, test } from 'vitest';
import { Character, CharacterClass, Party } from '../../../src/characters/party/records';
import { scriptedChance } from '../../../src/engine/chance';
import { campHere } from '../../../src/travel/camp/rules/camp';
import { TestParty } from '../../characters/party/test-party';

test('a camp anywhere eats, heals half of the maximum and offers a level, but not to the hungry', () => {
  const band = new TestParty();
  const ids = ['Hilda', 'Olo'].map((name) => band.join(name, { level: 1, xp: 8, hp: 2, maxHp: 21 }));
  band.stock(1);
  const { text } = band.act(campHere, { party: band.party });
  expect(text).toBe('Made camp. Ate 1 ration, 0 left. Olo went without. Hilda healed 11. Hilda may level up');
  expect(ids.map((id) => band.get(Character, id).hp)).toEqual([13, 2]);
});

test('those fed already use no rations', () => {
  const band = new TestParty();
  const id = band.join('Hilda', { hp: 1, maxHp: 10, daysHungry: 2 });
  band.stock(3);
  band.act(campHere, { party: band.party, fed: true });
  expect([band.get(Character, id).hp, band.get(Party, band.party).rations]).toEqual([6, 3]);
});

test('a halfling druid adds one d6 to everyone’s healing', () => {
  const band = new TestParty();
  const ids = ['halfling', 'human'].map((race) => band.join(race, { race, level: 1, hp: 1, maxHp: 20 }));
  band.act((draft) => {
    draft.add(CharacterClass, { character: ids[0], playbook: 'druid', alignment: '', creed: '' });
    return { text: '' };
  }, undefined);
  band.act(campHere, { party: band.party, fed: true }, scriptedChance([4]));
  expect(ids.map((id) => band.get(Character, id).hp)).toEqual([15, 15]);
});
