import { expect, test } from 'vitest';
import { allKinds } from '../../../src/catalogue/kinds';
import { builtInShelf } from '../../../src/catalogue/tables';
import { seededChance } from '../../../src/engine/chance';
import { reversed } from '../../../src/engine/changes';
import { faultIn } from '../../../src/engine/records';
import { Scratch } from '../../../src/engine/scratch';
import { Result } from '../../../src/features/fates/records';
import { inPlay } from '../../../src/features/funnel/rules/play';
import { Character, Party } from '../../../src/features/party/records';
import { laySample } from '../../../src/features/sample/rules';
import { Room } from '../../../src/features/tarot/records';
import { currentJourney } from '../../../src/features/travel/rules/journey';
import { Place } from '../../../src/features/world/records';

function sample(seed = 'any') {
  const game = new Scratch(seededChance(seed));
  game.act(laySample, builtInShelf);
  return game;
}

test('the sample has a little of everything in play', () => {
  const game = sample();
  expect(game.all(Character)).toHaveLength(6);
  expect(game.all(Character).filter(({ hp, maxHp }) => hp > 0 && hp < maxHp)).toHaveLength(1);
  expect(game.all(Party)).toMatchObject([{ rations: 30 }]);
  expect(inPlay(game)).toBeDefined();
  expect([game.where(Room, 'seen', true).length, game.all(Room).length]).toEqual([5, 10]);
  expect(game.where(Place, 'type', 'steading')).toHaveLength(4);
  expect(currentJourney(game)).toMatchObject({ left: 4 });
  expect(game.all(Result)).toMatchObject([{ kept: true }]);
});

test('its records are valid, and the same whatever the dice', () => {
  const { records } = sample();
  for (const record of records.values()) {
    const [kind] = allKinds.filter(({ name }) => name === record.kind);
    expect(faultIn(kind, record)).toBeFalsy();
  }
  expect(sample('other').records).toEqual(records);
});

test('one undo restores the start', () => {
  const game = sample();
  game.apply(reversed(game.changes));
  expect(game.records.size).toBe(0);
});
