import { expect, test } from 'vitest';
import { addFoes } from '../../../src/characters/fight/rules/foes';
import { Foe } from '../../../src/characters/party/records';
import { changeHp } from '../../../src/characters/party/rules/health';
import { BLANK_MONSTER } from '../../../src/engine/monsters';
import { runnersOf } from '../../../src/travel/chase/rules/runners';
import {
  BLANK_SETUP,
  type Entrant,
  foesAsRunners,
  runnersFrom,
  startChase,
  withEntrant,
} from '../../../src/travel/chase/rules/setup';
import { playRound, takeTurn } from '../../../src/travel/chase/rules/turn';
import { TestParty } from '../../characters/party/test-party';

function fight() {
  const game = new TestParty();
  game.join('Olo', { dex: 15, hp: 4, maxHp: 4 });
  game.act(addFoes, { monster: { ...BLANK_MONSTER, name: 'Wolf', hp: 6 }, count: 2 });
  const [olo] = runnersFrom(game, game.party);
  const enter = (...more: (typeof olo)[]) =>
    more.reduce<Entrant[]>((field, one) => withEntrant(game, field, one), []);
  return { game, olo, wolves: foesAsRunners(game), enter };
}

test('foes keep together, against the party', () => {
  const { olo, wolves, enter } = fight();
  expect(enter(olo, ...wolves).map(({ side }) => side)).toEqual(['quarry', 'pursuer', 'pursuer']);
  expect(enter(...wolves, olo).map(({ side }) => side)).toEqual(['quarry', 'quarry', 'pursuer']);
});

test('a foe has no sheet to roll from, and stops running at 0 HP', () => {
  const { game, olo, wolves, enter } = fight();
  const { chase } = game.act(startChase, { ...BLANK_SETUP, entrants: enter(olo, ...wolves) });
  expect(() => game.act(takeTurn, { chase, attempt: { maneuver: 'sprint', test: 'dex' } })).toThrow(
    'Wolf 1 has no sheet',
  );
  game.act(changeHp, { id: game.all(Foe)[0].id, by: -6 });
  game.act(playRound, chase);
  // The wolves are slowest, at rate 1. Olo has a lead of 2 and rate 3.
  expect(runnersOf(game, chase).map(({ distance }) => distance)).toEqual([0, 1, 5]);
  expect(foesAsRunners(game).map(({ name }) => name)).toEqual(['Wolf 2']);
});
