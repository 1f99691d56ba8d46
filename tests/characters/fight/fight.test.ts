import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hitFoe, rollFoeDamage, withAttackers } from '../../../src/characters/fight/rules/damage';
import {
  addFoes,
  changeFoeGroup,
  endFight,
  fightText,
  removeFoe,
} from '../../../src/characters/fight/rules/foes';
import { applyDamage } from '../../../src/characters/moves/rules/armor';
import { Character, Foe, FoeGroup } from '../../../src/characters/party/records';
import { changeHp, piercingOf } from '../../../src/characters/party/rules/health';
import { scriptedChance } from '../../../src/engine/chance';
import { TestParty } from '../party/test-party';

const BRUTE = {
  name: 'Brute',
  tags: [],
  attack: 'Spear',
  damage: '1d8+1',
  attackTags: ['close'],
  hp: 10,
  armor: 1,
  qualities: [],
  description: '',
  instinct: '',
  moves: [],
};

function fight(count: number, stats = {}) {
  const band = new TestParty();
  band.act(addFoes, { monster: { ...BRUTE, ...stats }, count });
  return { band, group: band.all(FoeGroup)[0].id, ids: band.all(Foe).map(({ id }) => id) };
}

test('more of the same are numbered on, and each keeps its own HP', () => {
  const { band, ids } = fight(2);
  band.act(removeFoe, ids[0]);
  band.act(addFoes, { monster: band.all(FoeGroup)[0], count: 1 });
  band.act(addFoes, { monster: { ...BRUTE, name: 'Chief' }, count: 1 });
  expect(band.act(changeHp, { id: ids[1], by: -1 }).text).toBe('Brute 2 lost 1 HP: 9 of 10');
  expect(band.all(Foe).map(({ number, hp }) => [number, hp])).toEqual([
    [2, 9],
    [3, 10],
    [1, 10],
  ]);
  expect(fightText(band)).toBe('Brute × 2, Chief');
});

test.each([
  [4, 0, 3, 9],
  [4, 1, 3, 8],
  [4, 5, 3, 6],
  [2, 0, 3, 10],
  [30, 0, 0, 0],
])('%i damage with %i piercing against armor %i leaves %i of 10 HP', (damage, piercing, armor, left) => {
  const { band, ids } = fight(1, { armor });
  band.act(hitFoe, { id: ids[0], damage, piercing });
  expect(band.get(Foe, ids[0]).hp).toBe(left);
});

test('a hit never heals, and touches no other creature', () => {
  const small = fc.nat(20);
  fc.assert(
    fc.property(small, small, small, (damage, piercing, armor) => {
      const { band, ids } = fight(2, { armor });
      band.act(hitFoe, { id: ids[0], damage, piercing });
      const [struck, other] = band.all(Foe);
      expect(struck.hp).toBeLessThanOrEqual(10);
      expect(struck.hp).toBeGreaterThanOrEqual(Math.max(0, 10 - damage));
      expect(other.hp).toBe(10);
    }),
    { seed: 4 },
  );
});

test.each([
  ['1d8+1', [5], 6],
  ['b[2d8]', [2, 7], 7],
  ['w[2d8]', [2, 7], 2],
  ['1d4-2', [1], 1],
])('%s on %j deals %i', (damage, faces, total) => {
  const { band, group } = fight(1, { damage });
  expect(band.act(rollFoeDamage, group, scriptedChance(faces)).detail.damage).toBe(total);
});

test('three attackers add 2, and piercing passes through a character’s armor', () => {
  const { band, group } = fight(3, { attackTags: ['hand', '1 piercing'] });
  const id = band.join('Olo', { hp: 12, maxHp: 12, armor: 2 });
  const { detail } = band.act(rollFoeDamage, group, scriptedChance([3]));
  band.act(applyDamage, { id, ...withAttackers(detail, 3) });
  expect(band.get(Character, id).hp).toBe(12 - (3 + 1 + 2 - 1));
  band.act(applyDamage, { id, damage: 2, piercing: piercingOf(['Ignores armor']) });
  expect(band.get(Character, id).hp).toBe(5);
  expect(band.act(applyDamage, { id, damage: 2, piercing: 0 }).text).toBe('Olo took no harm');
  band.act(applyDamage, { id, cause: 'Slain by Brute', damage: 7, piercing: 0 });
  expect(band.get(Character, id).death).toBe('Slain by Brute');
});

test('a new HP figure moves the unhurt, and caps the hurt', () => {
  const { band, group, ids } = fight(2);
  band.act(changeHp, { id: ids[0], by: -3 });
  band.act(changeFoeGroup, { id: group, hp: 12 });
  expect(band.all(Foe).map(({ hp }) => hp)).toEqual([7, 12]);
  band.act(changeFoeGroup, { id: group, hp: 5 });
  expect(band.all(Foe).map(({ hp }) => hp)).toEqual([5, 5]);
});

test('bad foes are refused, and the end of a fight leaves nothing', () => {
  const { band, ids } = fight(2);
  expect(() => band.act(addFoes, { monster: { ...BRUTE, name: ' ' }, count: 1 })).toThrow(
    'Give the foe a name.',
  );
  expect(() => band.act(addFoes, { monster: { ...BRUTE, damage: '1d' }, count: 1 })).toThrow();
  expect(() => band.act(addFoes, { monster: BRUTE, count: 99 })).toThrow('at most 100 foes');
  band.act(changeHp, { id: ids[0], by: -10 });
  expect(band.act(endFight, undefined).text).toBe('The fight ended with 1 of 2 foes down');
  expect(band.records.size).toBe(0);
});
