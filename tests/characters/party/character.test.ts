import { expect, test } from 'vitest';
import { makeMove } from '../../../src/characters/moves/rules/roll';
import { Character, Dependant, Item } from '../../../src/characters/party/records';
import { changeHp } from '../../../src/characters/party/rules/health';
import { encumbrance, weightCarried } from '../../../src/characters/party/rules/inventory';
import { activeParty } from '../../../src/characters/party/rules/parties';
import {
  addDependant,
  createParty,
  disbandParty,
  moveCharacter,
} from '../../../src/characters/party/rules/roster';
import { setMaxHp, setScore } from '../../../src/characters/party/rules/scores';
import { scriptedChance } from '../../../src/engine/chance';
import { TestParty } from './test-party';

test.each([
  [3, 6, '6, a miss'],
  [8, 8, '8, at a cost'],
  [13, 10, '10, a full success'],
])('a 5 and a 4 with Dexterity %i make %i', (dex, total, text) => {
  const band = new TestParty();
  const id = band.join('Olo', { dex });
  expect(band.act(makeMove, { id, ability: 'dex' }, scriptedChance([5, 4]))).toMatchObject({
    text: `Olo +DEX: ${text}`,
    topic: 'roll',
    detail: { total },
  });
});

test('HP stays between 0 and the maximum, and a new maximum raises no one', () => {
  const band = new TestParty();
  const id = band.join('Olo', { level: 1 });
  expect(() => band.act(changeHp, { id, by: 1 })).toThrow('already at 3 HP');
  expect(band.act(changeHp, { id, by: -9 }).text).toBe('Olo lost 3 HP: 0 of 3, and dying');
  band.act(setMaxHp, { id, maxHp: 20 });
  expect(band.get(Character, id).hp).toBe(0);
  band.act(changeHp, { id, by: 15 });
  band.act(setMaxHp, { id, maxHp: 8 });
  expect(band.get(Character, id).hp).toBe(8);
});

test('max HP and Load follow their scores unless they were typed over', () => {
  const band = new TestParty();
  const ids = [band.join('Olo'), band.join('Knight', { maxHp: 20, load: 12 })];
  for (const id of ids) {
    band.act(setScore, { id, ability: 'con', score: 17 });
    band.act(setScore, { id, ability: 'str', score: 18 });
  }
  expect(band.all(Character)).toMatchObject([
    { hp: 5, maxHp: 5, load: 7 },
    { maxHp: 20, load: 12 },
  ]);
});

test('weight counts each or the lot, and each full hundred coins', () => {
  const jars = { name: 'Jar', quantity: 3, tags: [], weight: 0.1, weighedEach: true, uses: 0 };
  const lot = { ...jars, weight: 2, weighedEach: false };
  expect(weightCarried([jars, lot, { ...lot, quantity: 0 }], 199)).toBe(3.3);
  const band = new TestParty();
  const carrying = (coins) => encumbrance(band, band.get(Character, band.join('Olo', { coins })));
  expect(carrying(499)).toMatchObject({ weight: 4, load: 4, penalty: 0, text: undefined });
  expect(carrying(600)).toMatchObject({ penalty: -1, overloaded: false });
  expect(carrying(700)).toMatchObject({ penalty: -1, overloaded: true });
});

test('disbanding takes members, gear and mouths, and spares whoever moved out', () => {
  const band = new TestParty();
  band.join('Hilda');
  band.act(createParty, 'Scouts');
  const scouts = activeParty(band)?.id ?? '';
  const olo = band.join('Olo');
  band.carry(olo, 1);
  band.carry(band.join('Sibley'), 2);
  band.act(addDependant, { name: 'Mule', rationsADay: 1 });
  band.act(moveCharacter, { id: olo, party: band.party });
  band.act(disbandParty, scouts);
  expect(band.all(Character).map(({ name }) => name)).toEqual(['Hilda', 'Olo']);
  expect(band.all(Item)).toMatchObject([{ owner: olo }]);
  expect(band.all(Dependant)).toEqual([]);
  expect(activeParty(band)?.name).toBe('The party');
});
