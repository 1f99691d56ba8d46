import { expect, test } from 'vitest';
import { endSession } from '../../../src/characters/advancement/rules/session';
import { Funnel, FunnelResult, OwnStarter } from '../../../src/characters/funnel/records';
import {
  funnelInPlay,
  isTicked,
  noteAnswer,
  resumeFunnel,
  startFunnel,
  tickOff,
} from '../../../src/characters/funnel/rules/play';
import { reviseResult, rollResult } from '../../../src/characters/funnel/rules/results';
import { removeStarter, writeStarter } from '../../../src/characters/funnel/rules/starters';
import { movesIn } from '../../../src/characters/moves/rules/campaign-moves';
import { STARTER_MONSTERS } from '../../../src/content/funnel-world/starters/monsters';
import { STARTERS } from '../../../src/content/funnel-world/starters/starters';
import { edit } from '../../../src/engine/action';
import { scriptedChance } from '../../../src/engine/chance';
import { MemoryStore } from '../../../src/engine/memory-store';

function started(starter, game = new MemoryStore()) {
  game.act(startFunnel, starter);
  return { game, funnel: funnelInPlay(game).id };
}

test('the starters have as many questions, stakes, moves and entries as the book', () => {
  expect(
    STARTERS.map((one) => [
      one.questions.length,
      one.stakes.length,
      one.moves.length,
      one.lists.map((list) => `${list.use} ${list.entries.length}`),
    ]),
  ).toEqual([
    [5, 6, 0, []],
    [3, 3, 1, ['once 6', 'repeat 6']],
    [2, 2, 3, ['once 6', 'roll 6']],
    [5, 2, 2, ['once 4', 'repeat 3', 'roll 6']],
  ]);
  expect(STARTER_MONSTERS.map(({ damage, hp, armor }) => `${damage} ${hp} ${armor}`)).toEqual([
    '1d6 3 0',
    '1d8 8 0',
    '1d8+1 10 1',
    '1d4 2 1',
    '1d4 2 0',
    '1d6+1 8 0',
  ]);
});

test('every move leads to a list of its own starter', () => {
  for (const { moves, lists } of STARTERS)
    for (const to of moves.flatMap(({ leads }) => Object.values(leads)))
      expect(lists.map(({ id }) => id)).toContain(to);
});

test('a run set aside keeps its ticks, and End of Session clears them but not its answers', () => {
  const { game, funnel } = started('funnel/children');
  game.act(tickOff, { funnel, list: 'clues', entry: 'Shoe', on: true });
  game.act(noteAnswer, { funnel, question: 'Who?', answer: 'Wren' });
  game.act(startFunnel, 'funnel/children');
  expect(funnelInPlay(game).ticks).toEqual([]);
  game.act(resumeFunnel, funnel);
  expect(isTicked(funnelInPlay(game), 'clues', 'Shoe')).toBe(true);
  expect(game.act(endSession, { party: '', yes: [], bonds: {}, aligned: [] }).text).toBe('End of Session');
  expect(funnelInPlay(game)).toMatchObject({ ticks: [], answers: [{ question: 'Who?', answer: 'Wren' }] });
});

test('doorways are 2d4, and a table is rolled, chosen or revised', () => {
  const { game, funnel } = started('funnel/plague-pits');
  const from = 'funnel/maze-common-areas';
  expect(game.act(rollResult, { funnel, from: 'funnel/leave-the-pit' }, scriptedChance([3, 4])).text).toBe(
    'Leave the Pit: 7 doorways',
  );
  expect(game.act(rollResult, { funnel, from }, scriptedChance([6])).text).toMatch(/Stairs/);
  expect(game.act(rollResult, { funnel, from, total: 1 }).text).toMatch(/dead end/);
  const { id } = game.all(FunnelResult).at(-1);
  expect(game.act(reviseResult, { id, revision: { how: 'roll' } }, scriptedChance([2])).text).toMatch(/door/);
});

test.each(STARTERS)('a copy of $title has moves of its own', ({ id, moves }) => {
  const game = new MemoryStore();
  const before = movesIn(game).length;
  game.act(writeStarter, id);
  expect(new Set(movesIn(game).map((move) => move.id)).size).toBe(before + moves.length);
});

test('a starter of one’s own rolls its own entries, and takes its runs with it', () => {
  const game = new MemoryStore();
  const { id } = game.act(writeStarter, undefined);
  const lists = [
    { id: 'a', title: 'Omens', use: 'roll', entries: ['Crow', 'Comet', 'Calf'] },
    { id: 'b', title: 'Bare', use: 'roll', entries: [] },
  ];
  game.act(edit(OwnStarter, id, { lists }, 'Edited'), undefined);
  const { funnel } = started(id, game);
  expect(game.act(rollResult, { funnel, from: 'a' }, scriptedChance([3])).text).toBe('Omens: Calf');
  expect(() => game.act(rollResult, { funnel, from: 'b' })).toThrow('no entries');
  game.act(removeStarter, id);
  expect([...game.all(Funnel), ...game.all(FunnelResult)]).toEqual([]);
});

test('the journal holds an answer with its question', () => {
  const { game, funnel } = started('funnel/children');
  expect(game.act(noteAnswer, { funnel, question: 'Who?', answer: 'Wren' }).text).toBe(
    'Answered: Who? “Wren”',
  );
});

test('an area that is ticked, rolled or rolled again becomes the scene, and a clue does not', () => {
  const { game, funnel } = started('funnel/plague-pits');
  game.act(tickOff, { funnel, list: 'funnel/maze-unique-areas', entry: 'The Midden', on: true });
  expect(funnelInPlay(game).scene).toBe('The Midden');
  game.act(rollResult, { funnel, from: 'funnel/maze-common-areas', total: 1 });
  expect(funnelInPlay(game).scene).toBe('A caved-in dead end');
  const [{ id }] = game.all(FunnelResult);
  game.act(reviseResult, { id, revision: { how: 'pick', total: 6 } });
  expect(funnelInPlay(game).scene).toBe('Stairs, up or down');

  const other = started('funnel/children', game).funnel;
  game.act(tickOff, { funnel: other, list: 'funnel/thornwood-clues', entry: 'Far-off singing', on: true });
  expect(funnelInPlay(game).scene).toBeUndefined();
});
