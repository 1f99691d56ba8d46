import { expect, test } from 'vitest';
import { Condition } from '../../../src/characters/conditions/records';
import {
  addCondition,
  cannotRest,
  hasEffect,
  markDeprived,
} from '../../../src/characters/conditions/rules/conditions';
import { payUp } from '../../../src/characters/followers/rules/moves';
import { addFollower } from '../../../src/characters/followers/rules/roster';
import { Follower } from '../../../src/characters/party/records';
import { changeHp } from '../../../src/characters/party/rules/health';
import { AFFLICTIONS, DROWNING } from '../../../src/content/kuyama/hazards/hazards';
import { marchingOrder } from '../../../src/dungeons/depths/rules/marching';
import { scriptedChance } from '../../../src/engine/chance';
import { MemoryStore } from '../../../src/engine/memory-store';
import { runnersOf } from '../../../src/travel/chase/rules/runners';
import { BLANK_SETUP, runnersFrom, startChase } from '../../../src/travel/chase/rules/setup';
import { testBonus } from '../../../src/travel/chase/rules/test';
import { playRound, takeTurn } from '../../../src/travel/chase/rules/turn';
import { fall, sleepItOff, takeDamage, wait } from '../../../src/travel/hazards/rules/actions';
import { pursuer } from '../chase/course';

function hired() {
  const game = new MemoryStore();
  const { id } = game.act(addFollower, { name: 'Fang', hp: 6, maxHp: 6, armor: 2, quality: 2 });
  const { party, mouth } = game.get(Follower, id);
  const entrants = [{ ...runnersFrom(game, party)[0], side: 'quarry', rate: 3 }, pursuer('Wolf', 99, 0)];
  const start = () => game.act(startChase, { ...BLANK_SETUP, entrants }).chase;
  return { game, id, party, mouth, start, hp: () => game.get(Follower, id).hp };
}

test.each(['id', 'mouth', 'everyone'])(
  'a fall on %s comes off a follower’s HP, whatever their armor',
  (who) => {
    const fang = hired();
    fang.game.act(fall, { party: fang.party, who: fang[who], metres: 2, passed: false }, scriptedChance([4]));
    fang.game.act(takeDamage, fang.game.all(Condition)[0].id);
    expect(fang.hp()).toBe(2);
  },
);

test('a follower drowns until it would take their last HP', () => {
  const { game, id, party } = hired();
  game.act(addCondition, { party, who: id, ...DROWNING });
  game.act(wait, { party, span: 'Hour' }, scriptedChance([1, 2, 3]));
  expect(game.all(Condition)[0].damage).toBe(6);
});

test('a follower is exhausted with everyone, once, by either of their ids', () => {
  const { game, id, party, mouth } = hired();
  game.act(addCondition, { party, ...AFFLICTIONS.Deprivation });
  expect(hasEffect(game, party, 'exhausted', id)).toBe(true);
  game.act(markDeprived, [mouth]);
  expect(game.all(Condition)).toHaveLength(1);
});

test('poison stored against a follower’s ration record stops their rest', () => {
  const { game, id, party, mouth } = hired();
  game.act(addCondition, { party, who: mouth, ...AFFLICTIONS.Poison });
  expect(cannotRest(game, party, id)).toBe(true);
});

test('a follower has a place in the marching order', () => {
  expect(marchingOrder(hired().game, { marching: [] }).map(({ name }) => name)).toEqual(['Fang']);
});

test('no one at 0 HP enters a chase, even from an earlier set-up', () => {
  const { game, id, party, start } = hired();
  game.act(changeHp, { id, by: -6 });
  expect(runnersFrom(game, party)).toEqual([]);
  expect(start).toThrow('Fang is at 0 HP');
});

test('a runner at 0 HP neither moves nor maneuvers until healed', () => {
  const { game, id, start } = hired();
  const chase = start();
  game.act(changeHp, { id, by: -6 });
  expect(() => game.act(takeTurn, { chase, attempt: { maneuver: 'sprint', test: true } })).toThrow('0 HP');
  game.act(playRound, chase);
  expect(runnersOf(game, chase)[0].distance).toBe(2);
  game.act(changeHp, { id, by: 1 });
  game.act(playRound, chase);
  expect(runnersOf(game, chase)[0].distance).toBe(5);
});

test('a follower’s test in a chase adds their Quality', () => {
  const { game, start } = hired();
  const chase = start();
  // 2 + 3 + Quality 2 is 7, a pass: the lead of 2, the rate of 3 and 1 for the sprint.
  game.act(takeTurn, { chase, attempt: { maneuver: 'sprint', test: 'dex' } }, scriptedChance([2, 3]));
  expect(runnersOf(game, chase)[0].distance).toBe(6);
});

test('a chase button shows the follower’s Quality', () => {
  const { game, id } = hired();
  expect(testBonus(game, id, 'dex')).toBe(2);
});

test('off the road, a day or a night’s sleep lets a follower be paid again, and an hour does not', () => {
  const { game, id, party } = hired();
  game.act(payUp, id);
  game.act(wait, { party, span: 'Hour' });
  expect(() => game.act(payUp, id)).toThrow('paid already');
  game.act(wait, { party, span: 'Day' });
  game.act(payUp, id);
  game.act(sleepItOff, party);
  expect(game.get(Follower, id).paid).toBe(false);
});
