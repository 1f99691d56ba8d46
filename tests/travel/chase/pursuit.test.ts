import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Character } from '../../../src/characters/party/records';
import { scriptedChance } from '../../../src/engine/chance';
import { Runner } from '../../../src/travel/chase/records';
import { testCatch } from '../../../src/travel/chase/rules/catch';
import { forecast } from '../../../src/travel/chase/rules/forecast';
import { dropOut, join } from '../../../src/travel/chase/rules/join-leave';
import { corneredQuarries } from '../../../src/travel/chase/rules/round';
import { stillRunning, whoseTurn } from '../../../src/travel/chase/rules/runners';
import { playRound, takeTurn } from '../../../src/travel/chase/rules/turn';
import { TestParty } from '../../characters/party/test-party';
import { pursuer, quarry, race, start } from './course';

test('a new stage keeps the gaps, and only the last gives an escape', () => {
  const stages = [{ target: 4 }, { target: 6, complication: 'A ford' }];
  const { game, chase, all } = start([quarry('Olo', 5), pursuer('Wolf', 5)], { stages });
  const round = () => game.act(playRound, chase).text;
  expect(round()).toBe('Round 1: Olo to 4, Wolf to 2. Stage 2, to 6: A ford');
  expect(all().map(({ distance }) => distance)).toEqual([2, 0]);
  round();
  expect(round()).toBe('Round 3: Olo to 6, Wolf to 4. Escaped: Olo.');
});

test('a tested catch holds the round open, and is tested again the next', () => {
  const { game, run, one, state } = start([quarry('Olo', 1), pursuer('Wolf', 9)], { lead: 1, tested: true });
  const grab = (test: boolean) =>
    game.act(testCatch, { quarry: one('Olo').id, by: one('Wolf').id, test }).text;
  expect(() => grab(true)).toThrow('not cornered');
  expect(run(2)).toBe('Wolf ran to 3. Cornered: Olo.');
  expect([state().round, grab(false), state().round]).toEqual([1, 'Olo slipped free', 2]);
  run(2);
  expect([grab(true), state().over, one('Wolf').distance]).toEqual(['Olo was caught', true, 3]);
});

test.each([
  [2, 1],
  [3, 2],
  [6, 2],
])('a sprint rolled as 3 and %i at +1 from a sheet ends at %i', (face, distance) => {
  const { game, chase, one } = race([{ ...quarry('Olo', 1), character: 'olo' }, quarry('B', 2)]);
  const band = new TestParty();
  game.records.set('olo', { ...band.get(Character, band.join('Olo', { dex: 13 })), id: 'olo' });
  const sprint = () =>
    game.act(takeTurn, { chase, attempt: { maneuver: 'sprint', test: 'dex' } }, scriptedChance([3, face]));
  sprint();
  expect(one('Olo').distance).toBe(distance);
  expect(sprint).toThrow('B has no sheet');
});

test('the last pursuer to drop out frees the quarry, and the last racer wins', () => {
  const hunt = start([quarry('Olo', 1), pursuer('Wolf', 9)]);
  expect(hunt.game.act(dropOut, hunt.one('Wolf').id).text).toBe('Wolf dropped out. Escaped: Olo.');
  const { game, one } = race([quarry('A', 1), quarry('B', 2)]);
  expect(game.act(dropOut, one('A').id).text).toBe('A dropped out. Won: B.');
});

const speeds = fc.array(fc.nat(5), { minLength: 1, maxLength: 4 });
const courses = fc
  .tuple(
    speeds,
    speeds,
    fc.record({
      contest: fc.constantFrom('chase', 'race'),
      tested: fc.boolean(),
      stages: fc.array(fc.record({ target: fc.integer({ min: 3, max: 10 }) }), {
        minLength: 1,
        maxLength: 3,
      }),
    }),
  )
  .map(
    ([fleeing, following, rest]) =>
      () =>
        start(
          [...fleeing.map((speed) => quarry('Q', speed)), ...following.map((speed) => pursuer('P', speed))],
          rest,
        ),
  );

/** One plain turn, or one catch made. */
function plainStep({ game, all, state, run }: ReturnType<typeof start>) {
  const [atBay] = corneredQuarries(state(), all());
  if (atBay) game.act(testCatch, { quarry: atBay.id, by: atBay.id, test: false });
  else run();
}

test('whoever holds still, joins or drops out, each runner has one turn a round', () => {
  const steps = fc.array(fc.tuple(fc.constantFrom('run', 'run', 'hold', 'join', 'drop'), fc.nat(7)), {
    maxLength: 30,
    size: 'max',
  });
  fc.assert(
    fc.property(courses, steps, (begin, script) => {
      const course = begin();
      const { game, chase, all, state } = course;
      const turns = new Set<string>();
      for (const [step, number] of script) {
        const { round, over } = state();
        if (over) break;
        const running = stillRunning(all());
        const up = whoseTurn(all());
        if (step === 'join')
          game.act(join, { chase, entrants: [(number % 2 ? quarry : pursuer)('N', number)] });
        else if (step === 'drop') game.act(dropOut, running[number % running.length].id);
        else {
          if (step === 'hold' && up) game.act(takeTurn, { chase, hold: true });
          else plainStep(course);
          if (up) {
            expect(turns).not.toContain(up.id);
            turns.add(up.id);
          }
        }
        if (state().round === round) continue;
        expect(state().round).toBe(round + 1);
        for (const { id } of stillRunning(all())) expect(turns).toContain(id);
        turns.clear();
      }
    }),
    { seed: 7, numRuns: 100 },
  );
});

test('the forecast is what happens when it is played turn by turn', () => {
  const tries = fc.array(fc.tuple(fc.constantFrom('sprint', 'shortcut', 'hazard'), fc.boolean()));
  fc.assert(
    fc.property(courses, tries, (begin, attempts) => {
      const course = begin();
      const { game, all, state, attempt } = course;
      for (const [maneuver, passed] of attempts) if (!state().over) attempt(maneuver, passed);
      const { fates, ends } = forecast(state(), all());
      const played: string[] = [];
      while (!state().over) {
        const { round } = state();
        const running = stillRunning(all());
        plainStep(course);
        for (const { id } of running) {
          const { fate } = game.get(Runner, id);
          if (fate) played.push(`${id} ${fate} ${round}`);
        }
      }
      const foreseen = fates.flatMap(({ runners, fate, round }) =>
        runners.map(({ id }) => `${id} ${fate} ${round}`),
      );
      expect([ends, foreseen.sort()]).toEqual([true, played.sort()]);
    }),
    { seed: 8, numRuns: 100 },
  );
});

test('a forecast gives up on runners who never move', () => {
  const { state, all } = start([quarry('Olo', 1, 0), pursuer('Wolf', 9, 0)]);
  expect(forecast(state(), all())).toEqual({ fates: [], ends: false });
});
