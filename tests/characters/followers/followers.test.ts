import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  addQuickFollower,
  applyBuilderStep,
  buildFollower,
} from '../../../src/characters/followers/rules/builder';
import { damageOf, resetPayUp, withDamageBonus } from '../../../src/characters/followers/rules/followers';
import { tendWounds } from '../../../src/characters/followers/rules/healer';
import { payUp } from '../../../src/characters/followers/rules/moves';
import {
  addFollower,
  turnFoeIntoFollower,
  turnFollowerIntoFoe,
} from '../../../src/characters/followers/rules/roster';
import { applyDamage } from '../../../src/characters/moves/rules/armor';
import { makeMove } from '../../../src/characters/moves/rules/roll';
import { Dependant, Foe, FoeGroup, Follower, Item } from '../../../src/characters/party/records';
import { getCreature } from '../../../src/characters/party/rules/creatures';
import { loadOf } from '../../../src/characters/party/rules/follower-stats';
import { foodSupplyOf } from '../../../src/characters/party/rules/food';
import { healAtCamp } from '../../../src/characters/party/rules/health';
import { addItem, changeItem } from '../../../src/characters/party/rules/inventory';
import { disbandParty } from '../../../src/characters/party/rules/roster';
import { DO_THEIR_THING, ORDER_FOLLOWER } from '../../../src/content/perilous-wilds/followers/moves';
import { scriptedChance, seededChance } from '../../../src/engine/chance';
import { MemoryStore } from '../../../src/engine/memory-store';
import { Roller } from '../../../src/engine/tables/roller';
import { builtInTables as tables } from '../../../src/tools/tables/rules/registry';
import { runnersFrom } from '../../../src/travel/chase/rules/setup';

function hired(fields = {}) {
  const game = new MemoryStore();
  const { id } = game.act(addFollower, { name: 'Fang', ...fields });
  const now = () => game.get(Follower, id);
  return { game, id, now, party: now().party };
}

test('the book’s cougar: a 9 and Quality +1 is a 10', () => {
  const { game, id } = hired({ quality: 1, loyalty: -2 });
  const roll = (move) => game.act(makeMove, { id, move }, scriptedChance([4, 5])).detail.total;
  expect([roll(DO_THEIR_THING), roll(ORDER_FOLLOWER)]).toEqual([10, 7]);
});

test('Hardy adds 2 Load, and Warrior 1 damage', () => {
  const { now } = hired({ tags: ['Hardy', 'Warrior'] });
  expect([loadOf(now()), damageOf(now())]).toEqual([4, 'd6+1']);
  expect(['d4-1', 'b[2d8]+2', ''].map((dice) => withDamageBonus(dice, 1))).toEqual(['d4', 'b[2d8]+3', '']);
});

test('Pay Up works once between camps, up to +3, and the fed heal half, rounded up', () => {
  const { game, id, now, party } = hired({ loyalty: 2, hp: 1, maxHp: 9 });
  game.act(payUp, id);
  expect(() => game.act(payUp, id)).toThrow('Make Camp first');
  game.act((draft) => {
    resetPayUp(draft, party);
    return { text: `Healed ${healAtCamp(draft, getCreature(draft, id))}` };
  }, undefined);
  game.act(payUp, id);
  expect(now()).toMatchObject({ loyalty: 3, hp: 6 });
});

test('backgrounds add up, and can be taken back', () => {
  const { game, id, now } = hired();
  const pick = (step, total) => game.act(applyBuilderStep, { id, step, total, tables });
  pick('competence', 12);
  pick('background', 11);
  pick('background', 1);
  expect(now()).toMatchObject({ quality: 3, tags: ['Meek'] });
  pick('background', 1);
  pick('background', 11);
  expect(now()).toMatchObject({ quality: 2, tags: [] });
});

test('they eat once, their rations count, and too much weight is −1', () => {
  const { game, id, party } = hired();
  const item = game.act(addItem, { owner: id, name: 'Oats' }).id;
  game.act(changeItem, { id: item, unit: 'rations', uses: 5, weight: 3 });
  expect(foodSupplyOf(game, party)).toMatchObject({ rations: 5, rationsADay: 1 });
  expect(game.act(makeMove, { id, move: DO_THEIR_THING }, scriptedChance([3, 4])).detail.total).toBe(6);
  expect(runnersFrom(game, party)).toMatchObject([{ name: 'Fang', speed: 10 }]);
  game.act(disbandParty, party);
  expect(game.all(Follower)).toEqual([]);
});

test('a follower turned foe and won back keeps their figures and wounds', () => {
  const { game, id } = hired({ tags: ['Warrior'], hp: 2, armor: 1, shield: true });
  game.act(turnFollowerIntoFoe, id);
  expect(game.all(FoeGroup)).toMatchObject([{ damage: 'd6+1', armor: 2, hp: 6 }]);
  expect(game.all(Dependant)).toEqual([]);
  const back = game.get(Follower, game.act(turnFoeIntoFollower, game.all(Foe)[0].id).id);
  expect([damageOf(back), back.hp, back.armor]).toEqual(['d6+1', 2, 2]);
});

test('any rolled follower is whole', () => {
  fc.assert(
    fc.property(fc.string(), (seed) => {
      const game = new MemoryStore(seededChance(seed));
      game.act(buildFollower, { tables, rolled: true });
      game.act(addQuickFollower, new Roller(tables, seededChance(seed)).roll('wilds/follower'));
      expect(game.all(Follower)[0].tags[0]).toMatch(/-wise$/);
      for (const { hp, maxHp, name, instinct, cost } of game.all(Follower)) {
        expect([3, 6, 9]).toContain(hp);
        expect(maxHp).toBe(hp);
        for (const words of [name, instinct, cost]) expect(words).toMatch(/^[^{}]+$/);
      }
    }),
    { seed: 7, numRuns: 60 },
  );
});

test('Armor and a shield come off a wound, less what pierces them', () => {
  const { game, id, now } = hired({ armor: 1, shield: true });
  const left = [
    [2, 0],
    [5, 0],
    [2, 1],
    [12, 0],
  ].map(([damage, piercing]) => {
    game.act(applyDamage, { id, damage, piercing });
    return now().hp;
  });
  expect(left).toEqual([6, 3, 2, 0]);
});

test('a Healer adds Quality to the 4 of bandages and the 7 of poultices, and spends what there is', () => {
  const { game, id } = hired({ quality: 2, tags: ['Healer'] });
  const who = game.act(addFollower, { name: 'Ox', hp: 1, maxHp: 20 }).id;
  game.act(changeItem, { id: game.act(addItem, { owner: id, name: 'Bandages' }).id, unit: 'uses', uses: 3 });
  const hp = (['Bandages', 'Poultices', 'Poultices'] as const).map((remedy) => {
    game.act(tendWounds, { id, who, remedy });
    return game.get(Follower, who).hp;
  });
  expect(hp).toEqual([7, 16, 20]);
  expect(game.all(Item)).toMatchObject([{ uses: 2 }]);
  expect(() => game.act(tendWounds, { id, who, remedy: 'Bandages' })).toThrow('no wounds');
});
