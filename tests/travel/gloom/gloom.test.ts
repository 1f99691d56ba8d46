import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BLANK_PLACE } from '../../../src/content/kuyama/gloom/places';
import { scriptedChance } from '../../../src/engine/chance';
import { MemoryStore } from '../../../src/engine/memory-store';
import { sum } from '../../../src/engine/numbers';
import { ShroudedPlace, Visit } from '../../../src/travel/gloom/records';
import { rollGloomEvent } from '../../../src/travel/gloom/rules/events';
import {
  advanceGloom,
  currentGloom,
  disperse,
  enterPlace,
  leavePlace,
  setComplication,
  shiftGloom,
} from '../../../src/travel/gloom/rules/gloom';
import { addPlace, copyPlace, deletePlace, enterCoast } from '../../../src/travel/gloom/rules/places';

function onCoast(level = 0) {
  const game = new MemoryStore();
  game.act(enterCoast, undefined);
  const { id } = game.all(ShroudedPlace)[0];
  game.act(shiftGloom, { id, by: level });
  const pass = (minutes) =>
    game.act((draft) => ({ text: advanceGloom(draft, minutes).join(' ') }), undefined).text;
  const event = (...faces) => game.act(rollGloomEvent, undefined, scriptedChance(faces)).text;
  return { game, id, pass, event };
}

test.each([
  [0, 1, 'Clear'],
  [4, 5, 'Clear'],
  [4, 4, 'Shrouded'],
  [4, 1, 'Shrouded'],
  [7, 8, 'Clear'],
  [8, 8, 'Shrouded'],
])('at Gloom %i, a %i is %s', (level, face, column) => {
  expect(onCoast(level).event(face).split(' ')[0]).toBe(column);
});

test('dice in an entry are rolled', () => {
  const { game, event } = onCoast(3);
  expect(event(3, 1)).toContain('by 1 slipper shark.');
  expect(event(3, 4)).toContain('by 4 slipper sharks.');
  game.act(
    enterPlace,
    game.act(addPlace, { ...BLANK_PLACE, clear: ['2d4 wolves for D6+1 days by the old6 road'] }).id,
  );
  expect(event(1, 2, 3, 6)).toContain('5 wolves for 7 days by the old6 road');
  expect(event(2)).toContain('the GM says what');
});

test('time builds the same Gloom however it is cut up', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(2000), { maxLength: 12 }), (spans) => {
      const { game, pass } = onCoast();
      for (const span of spans) pass(span);
      expect(game.all(ShroudedPlace)[0]).toMatchObject({
        level: Math.floor(sum(spans) / 360),
        minutes: sum(spans) % 360,
      });
    }),
    { seed: 7, numRuns: 50 },
  );
});

test('complications are offered at their thresholds and end on dispersal', () => {
  const { game, id, pass } = onCoast(2);
  expect(() => game.act(setComplication, { id, index: 1, active: true })).toThrow('needs Gloom 5');
  expect(pass(19 * 60)).toBe('Gloom 5: Bloodcrows and Mistwraiths may follow.');
  expect(currentGloom(game).hampersNavigation).toBe(false);
  game.act(setComplication, { id, index: 1, active: true });
  expect(currentGloom(game)).toMatchObject({ hampersNavigation: true, offered: [{ name: 'Bloodcrows' }] });
  game.act(disperse, { id });
  expect(currentGloom(game)).toMatchObject({ level: 0, active: [], offered: [], place: { minutes: 0 } });
});

test('a place keeps its Gloom while the party is away, and a copy starts afresh', () => {
  const { game, id, pass } = onCoast(4);
  game.act(leavePlace, undefined);
  expect(pass(1440)).toBe('');
  game.act(enterCoast, undefined);
  expect(currentGloom(game).level).toBe(4);
  const copy = game.act(copyPlace, game.get(ShroudedPlace, id)).id;
  game.act(enterPlace, copy);
  expect(game.all(ShroudedPlace).map(({ level }) => level)).toEqual([4, 0]);
  game.act(deletePlace, copy);
  expect(game.all(Visit)).toEqual([]);
});
