import { describe, expect, test } from 'vitest';
import { addFoes } from '../../../src/characters/fight/rules/foes';
import { addFollower } from '../../../src/characters/followers/rules/roster';
import { applyDamage } from '../../../src/characters/moves/rules/armor';
import { Dependant, Foe, Follower, Item } from '../../../src/characters/party/records';
import {
  canAct,
  creaturesIn,
  findCreature,
  getCreature,
} from '../../../src/characters/party/rules/creatures';
import { eat, foodSupplyOf, whoGoesWithout } from '../../../src/characters/party/rules/food';
import { giveItem } from '../../../src/characters/party/rules/giving';
import { changeHp, heal, healAtCamp, piercingOf } from '../../../src/characters/party/rules/health';
import { addDependant } from '../../../src/characters/party/rules/roster';
import { BLANK_MONSTER } from '../../../src/engine/monsters';
import { TestParty } from './test-party';

/** One creature of each type. All but the mule have 9 HP and 2 armor. */
function everyone() {
  const game = new TestParty();
  const figures = { hp: 9, maxHp: 9, armor: 2 };
  const character = game.join('Olo', { ...figures, level: 1, dex: 16 });
  game.act(addDependant, { name: 'Mule', rationsADay: 2 });
  const dependant = game.all(Dependant)[0].id;
  const follower = game.act(addFollower, { name: 'Fang', ...figures, armor: 1, shield: true, quality: 1 }).id;
  game.act(addFoes, { monster: { ...BLANK_MONSTER, name: 'Boar', ...figures }, count: 1 });
  const camp = (id) =>
    game.act((draft) => ({ text: '', hp: healAtCamp(draft, getCreature(draft, id)) }), undefined).hp;
  return { game, camp, ids: { character, follower, dependant, foe: game.all(Foe)[0].id } };
}

describe.each([
  ['character', 'dying'],
  ['follower', 'down'],
  ['foe', 'down'],
])('a %s', (type, stateAtZero) => {
  test('loses the damage less the armor that is not pierced', () => {
    const { game, ids } = everyone();
    const id = ids[type];
    const left = [[], ['1 piercing'], ['5 piercing'], ['ignores armor']].map((tags) => {
      game.act(applyDamage, { id, damage: 2, piercing: piercingOf(tags) });
      return getCreature(game, id).hp;
    });
    expect(left).toEqual([9, 8, 6, 4]);
  });

  test(`is ${stateAtZero} at 0 HP, and stands again when healed, up to the maximum`, () => {
    const { game, ids } = everyone();
    const id = ids[type];
    game.act(applyDamage, { id, damage: 99, piercing: 0 });
    expect(getCreature(game, id)).toMatchObject({ hp: 0, state: stateAtZero });
    expect(canAct(getCreature(game, id))).toBe(false);
    expect(() => game.act(changeHp, { id, by: -1 })).toThrow('already at 0 HP');
    expect(game.act((draft) => ({ text: '', hp: heal(draft, id, 99) }), undefined).hp).toBe(9);
    expect(getCreature(game, id)).toMatchObject({ hp: 9, state: 'standing' });
  });
});

test.each(['character', 'follower'])('camp heals a %s by half, unless hungry or at 0 HP', (type) => {
  const { game, ids, camp } = everyone();
  const id = ids[type];
  game.stock(9);
  game.act(changeHp, { id, by: -8 });
  game.act(eat, { party: game.party, without: [id] });
  expect(camp(id)).toBe(0);
  game.act(eat, { party: game.party });
  expect([camp(id), camp(id)]).toEqual([5, 3]);
  game.act(changeHp, { id, by: -9 });
  expect(camp(id)).toBe(0);
});

test('a party lists each of its living once, and no foe', () => {
  const { game } = everyone();
  game.join('Hilda', { hp: 0, death: '' });
  expect(creaturesIn(game, game.party).map(({ name, type }) => [name, type])).toEqual([
    ['Olo', 'character'],
    ['Fang', 'follower'],
    ['Mule', 'dependant'],
  ]);
});

test('a follower is found, and goes hungry, by the id of the record that stores their hunger', () => {
  const { game, ids } = everyone();
  const { mouth } = game.get(Follower, ids.follower);
  game.stock(3);
  game.act(eat, { party: game.party, without: [mouth] });
  expect(findCreature(game, mouth)).toMatchObject({ id: ids.follower, daysHungry: 1 });
  expect(findCreature(game, 'no one')).toBeUndefined();
});

test('when food is short, a follower eats before a mount that joined earlier', () => {
  const { game, ids } = everyone();
  game.stock(3);
  expect(whoGoesWithout(foodSupplyOf(game, game.party))).toEqual([ids.dependant]);
});

test('a character rolls with an ability, and a follower with Quality', () => {
  const { game, ids } = everyone();
  const modifiers = (id) => ['str', 'dex'].map((ability) => getCreature(game, id).modifier(ability));
  expect([modifiers(ids.character), modifiers(ids.follower)]).toEqual([
    [0, 2],
    [1, 1],
  ]);
});

test('a dependant carries gear, and has no HP to lose', () => {
  const { game, ids } = everyone();
  const item = game.carry(ids.follower, 4);
  expect(game.act(giveItem, { id: item, to: ids.dependant }).text).toBe('Bundle went from Fang to Mule');
  expect(game.get(Item, item).owner).toBe(ids.dependant);
  expect(foodSupplyOf(game, game.party).rations).toBe(4);
  expect(() => game.act(changeHp, { id: ids.dependant, by: -1 })).toThrow('Mule has no HP.');
});
