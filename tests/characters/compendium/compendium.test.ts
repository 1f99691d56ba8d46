import { expect, test } from 'vitest';
import { LearnedMove } from '../../../src/characters/compendium/records';
import { learnMove } from '../../../src/characters/compendium/rules/learn';
import { confirmCondition } from '../../../src/characters/compendium/rules/modifiers';
import { giveOrders } from '../../../src/characters/compendium/rules/orders';
import { claimMove } from '../../../src/characters/moves/rules/claim';
import { offersOf } from '../../../src/characters/moves/rules/effects';
import { makeMove } from '../../../src/characters/moves/rules/roll';
import { effectSourceOf } from '../../../src/characters/moves/rules/roll-effects';
import { Character, Follower } from '../../../src/characters/party/records';
import { allMoves } from '../../../src/content/moves';
import { COMPENDIUM_CLASSES } from '../../../src/content/perilous-wilds/compendium/moves';
import { scriptedChance } from '../../../src/engine/chance';
import { repairLinks } from '../../../src/engine/merge/repair';
import { TestParty } from '../party/test-party';

function table(...moves) {
  const band = new TestParty();
  const id = band.join('Olo', { str: 10, dex: 10, int: 8, wis: 16, cha: 13 });
  const friend = band.join('Hilda', { str: 10, wis: 10 });
  const learn = (move) => band.act(learnMove, { id, move: `wilds/${move}` });
  moves.forEach(learn);
  return {
    band,
    id,
    friend,
    learn,
    tick: (name) => band.act(confirmCondition, { id: band.all(LearnedMove).at(-1).id, name, on: true }),
    roll: (move, ability, faces = [3, 3], who = id) =>
      band.act(makeMove, { id: who, ability, move: { id: move, name: move } }, scriptedChance(faces)).detail,
  };
}

test('the classes have the book’s 23 moves', () => {
  expect(COMPENDIUM_CLASSES.map(({ moves }) => moves.length)).toEqual([5, 4, 5, 5, 4]);
});

test('the starting move comes first, and only Know the Land comes twice', () => {
  const { learn, band } = table('track', 'know-the-land', 'know-the-land');
  expect(() => learn('inspire')).toThrow('must take Give Orders first');
  expect(() => learn('track')).toThrow('already has Track');
  expect(band.all(LearnedMove)).toHaveLength(3);
});

test('the repair after a merge drops a second copy of a move, unless it may be taken again', () => {
  for (const move of COMPENDIUM_CLASSES.flatMap(({ moves }) => moves)) {
    const { band, id } = table();
    band.act((draft) => {
      for (const note of ['Fens', 'Moors'])
        draft.add(LearnedMove, { character: id, move: move.id, note, confirmed: [] });
      repairLinks(draft, draft.all(LearnedMove));
      return { text: 'Merged' };
    }, undefined);
    expect(band.all(LearnedMove), move.name).toHaveLength(move.repeatable ? 2 : 1);
  }
});

test('Know the Land swaps INT for WIS on one confirmed roll', () => {
  const { roll, tick } = table('know-the-land');
  tick('Know the Land');
  expect(roll('dw/spout-lore', 'int')).toMatchObject({
    total: 8,
    ability: 'wis',
    tweaks: [{ name: 'Know the Land' }],
  });
  expect(roll('dw/spout-lore', 'int').total).toBe(5);
});

test('a flag helps its owner’s two moves for as long as it is in sight', () => {
  const { roll, tick, friend } = table('patron', 'plant-your-flag');
  expect(roll('dw/hack-and-slash', 'str').total).toBe(6);
  tick('Plant Your Flag');
  expect(['dw/hack-and-slash', 'dw/defend', 'dw/parley'].map((move) => roll(move, 'str').total)).toEqual([
    7, 7, 6,
  ]);
  expect(roll('dw/defend', 'str', [3, 3], friend).total).toBe(6);
});

test('Shoot to Kill adds 1d6 on a 10+ alone', () => {
  const { roll, tick, band } = table('track', 'shoot-to-kill');
  const volley = allMoves.find(({ id }) => id === 'dw/volley');
  const offers = (faces) => {
    tick('Shoot to Kill');
    const source = effectSourceOf(band, { roll: roll(volley.id, 'dex', faces), move: volley });
    return offersOf(band, source).map(({ label }) => label);
  };
  expect(offers([5, 5])).toEqual(['Damage +1d6']);
  expect(offers([4, 5])).toEqual(['Damage', 'Damage −1d6']);
});

test('a Hunter’s shelter helps the whole party', () => {
  const { roll, tick, friend } = table('track', 'hunters-rest');
  tick('Vantage Point');
  tick('Sanctuary');
  expect(roll('wilds/make-camp', undefined, [3, 3], friend).bonuses).toEqual([{ name: 'Sanctuary', by: 1 }]);
  expect(roll('wilds/stay-sharp', 'wis', [1, 1], friend).band).toBe('hit');
  expect(roll('wilds/stay-sharp', 'wis', [1, 1], friend).band).toBe('miss');
});

test('a Leader recruits with CHA, and orders last one roll or many', () => {
  const { roll, band, friend } = table('give-orders', 'impress-the-locals');
  expect(roll('wilds/recruit').total).toBe(7);
  const twice = (lasting) => {
    band.act(giveOrders, { who: friend, lasting });
    return [1, 2].map(() => roll('dw/defend', 'str', [3, 3], friend).total);
  };
  expect([twice(false), twice(true), twice(false)]).toEqual([
    [7, 6],
    [7, 7],
    [7, 7],
  ]);
});

test('a follower gains from orders, a shelter, and coming home up to +3 Loyalty', () => {
  const { band, id, tick } = table('give-orders', 'track', 'hunters-rest');
  const words = { mouth: '', name: 'Pim', cost: '', attack: '', damage: '', description: '', instinct: '' };
  const lists = { tags: [], attackTags: [], moves: [], qualities: [], steps: [] };
  const numbers = { quality: 1, loyalty: 2, hp: 3, maxHp: 3, armor: 0, load: 2, paid: false, shield: false };
  const { party } = band.get(Character, id);
  const { who } = band.act(
    (draft) => ({ text: '', who: draft.add(Follower, { party, ...words, ...lists, ...numbers }).id }),
    undefined,
  );
  const roll = (move) =>
    band.act(makeMove, { id: who, move: allMoves.find((one) => one.id === move) }, scriptedChance([3, 3]))
      .detail.total;
  band.act(giveOrders, { who, lasting: false });
  expect(['order-follower', 'do-their-thing', 'do-their-thing'].map((move) => roll(`wilds/${move}`))).toEqual(
    [8, 8, 7],
  );
  const camp = () => roll('wilds/make-camp');
  tick('Sanctuary');
  expect([camp(), camp()]).toEqual([7, 6]);
  const move = allMoves.find((one) => one.id === 'wilds/bring-em-back-alive');
  for (const _ of [1, 2]) band.act(claimMove, { id, move });
  expect([band.get(Follower, who).loyalty, band.get(Character, id).xp]).toEqual([3, 2]);
});
