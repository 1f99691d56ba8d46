import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { edit } from '../../../src/engine/action';
import { MemoryStore } from '../../../src/engine/memory-store';
import { reversed } from '../../../src/engine/patches';
import { Runner } from '../../../src/travel/chase/records';
import { callOff, removeChase } from '../../../src/travel/chase/rules/finish';
import { whoseTurn } from '../../../src/travel/chase/rules/runners';
import { type Entrant, rematchSetup, withEntrant } from '../../../src/travel/chase/rules/setup';
import { pursuer, quarry, race, start } from './course';

const trio = () => race([quarry('A', 1), quarry('B', 2), quarry('C', 3)]);

describe('setting up', () => {
  test.each([
    [
      [4, 9, 7, 7],
      [1, 2, 2, 3],
    ],
    [
      [5, 5, 5],
      [2, 2, 2],
    ],
    [
      [8, 3],
      [1, 3],
    ],
    [
      [3, 3, 8, 8],
      [1, 1, 3, 3],
    ],
  ])('Speeds %j give rates %j', (speeds, rates) => {
    expect(
      race(speeds.map((speed) => quarry('X', speed)))
        .all()
        .map(({ rate }) => rate),
    ).toEqual(rates);
  });

  test('the slowest goes first, equals as entered, and only a quarry has the lead', () => {
    const { all } = start([pursuer('C', 9), quarry('B', 4), pursuer('A', 4)], { lead: 3 });
    expect(all().map(({ name, distance }) => `${name}${distance}`)).toEqual(['B3', 'A0', 'C0']);
  });

  test('the party keeps together, against whoever is typed in', () => {
    const olo = { name: 'Olo', speed: 9, character: 'olo' };
    const wolf = { name: 'Wolf', speed: 9 };
    const sides = (...more: (typeof wolf)[]) =>
      more
        .reduce<Entrant[]>((field, one) => withEntrant(new MemoryStore(), field, one), [])
        .map(({ side }) => side);
    expect(sides(olo, wolf, olo)).toEqual(['quarry', 'pursuer', 'quarry']);
    expect(sides(wolf, olo, olo, wolf)).toEqual(['quarry', 'pursuer', 'pursuer', 'quarry']);
  });

  test('what cannot be run is refused by name', () => {
    expect(() => start([quarry('A', 1)])).toThrow('at least two runners');
    expect(() => start([quarry('A', 1), quarry('B', 1)])).toThrow('needs a pursuer');
    expect(() => start([quarry('A', 1), pursuer('B', 1)], { lead: 8 })).toThrow('less than the target');
    expect(() => race(Array(41).fill(quarry('A', 1)))).toThrow('at most 40');
  });

  test('a rematch keeps an overruled rate', () => {
    const { state, all } = start([quarry('A', 1), pursuer('B', 5, 2)]);
    expect(rematchSetup(state(), all()).entrants).toEqual([quarry('A', 1), pursuer('B', 5, 2)]);
  });
});

describe('maneuvers', () => {
  test('a sprint adds 1 on a pass and costs nothing on a fail', () => {
    const { attempt } = trio();
    expect(attempt('sprint', true)).toBe('A ran to 2 with a sprint');
    expect(attempt('sprint', false)).toBe('B ran to 2 and failed to sprint');
  });

  test('a shortcut joins the leader before the next move; a failed one costs that move', () => {
    const { attempt, run } = trio();
    attempt('shortcut', true);
    attempt('shortcut', false);
    expect(run(2)).toBe('A (shortcut) ran to 4');
    expect(run()).toBe('B (lost, 0 DP) stayed at 2');
    expect(run(3)).toBe('B ran to 4');
  });

  test('penalties stack down to 0 and last one turn', () => {
    const { attempt, run, one } = trio();
    // B's hazard holds C to 2, level with B, so C's own hazard reaches A alone.
    run();
    attempt('hazard', true);
    attempt('hazard', true);
    expect(attempt('impede', true, 'B')).toBe('A (hazard −2) stayed at 1 and impeded B');
    expect(run()).toBe('B (impeded −1) ran to 3');
    run(3);
    expect(['A', 'B', 'C'].map((name) => one(name).distance)).toEqual([2, 5, 5]);
  });

  test('reach is judged after the move', () => {
    const { attempt, one } = race([quarry('A', 1), quarry('B', 1), quarry('C', 1)]);
    expect(() => attempt('impede', true, 'B')).toThrow('within its reach');
    expect(attempt('attack', false, 'B')).toBe('A ran to 2 and missed B at range');
    attempt('hazard', true);
    expect([one('A').hazards, one('C').hazards]).toEqual([0, 1]);
    attempt('impede', false, 'A');
    expect(one('A').impeded).toBe(0);
    expect(attempt('attack', true, 'B')).toBe('A ran to 4 and hit B at range');
    expect(attempt('attack', true, 'A')).toBe('B ran to 4 and hit A at close quarters');
  });
});

describe('the finish', () => {
  test('a pursuer who would pass the quarry catches it and stops there', () => {
    const { run, one, state } = start([quarry('Olo', 1), pursuer('Wolf', 9)], { lead: 1 });
    expect(run(2)).toBe('Wolf ran to 3. Caught: Olo.');
    expect([one('Wolf').distance, state().over]).toEqual([2, true]);
    expect(() => run()).toThrow('This chase is over.');
  });

  test('being level mid-round is no catch, and the target is an escape', () => {
    const { run } = start([quarry('Olo', 9, 2), pursuer('Wolf', 1, 2)], { lead: 2, stages: [{ target: 6 }] });
    expect(run(4)).toBe('Olo ran to 6. Escaped: Olo.');
  });

  test('a catch at the target beats the escape', () => {
    const { run } = start([quarry('Olo', 1), pursuer('Wolf', 9)], { lead: 2, stages: [{ target: 3 }] });
    expect(run(2)).toContain('Caught: Olo.');
  });

  test('each quarry has a fate of its own', () => {
    const { run, all, state } = start([quarry('Olo', 1), pursuer('Wolf', 5), quarry('Hilda', 9)], {
      lead: 1,
      stages: [{ target: 7 }],
    });
    expect(run(3)).toContain('Caught: Olo.');
    expect(whoseTurn(all())?.name).toBe('Wolf');
    expect(run(2)).toBe('Hilda ran to 7. Escaped: Hilda.');
    expect(state()).toMatchObject({ over: true, round: 2 });
  });

  test('a race goes to the farthest, then the fastest, and else is tied', () => {
    expect(race([quarry('A', 1, 5), quarry('B', 2, 4)], 4).run(2)).toContain('Won: A.');
    expect(race([quarry('A', 1, 4), quarry('B', 2, 4)], 4).run(2)).toContain('Won: B.');
    expect(race([quarry('A', 2), quarry('B', 2)], 4).run(4)).toContain('Tied: A and B.');
  });

  test('a chase can be called off, and deleted with its runners', () => {
    const { game, chase, state } = trio();
    game.act(callOff, chase);
    expect(state().over).toBe(true);
    game.act(removeChase, chase);
    expect(game.records.size).toBe(0);
  });
});

test('a Speed changed mid-round skips and repeats no turn', () => {
  const { game, run, one, state } = trio();
  run();
  game.act(edit(Runner, one('A').id, { speed: 9 }, 'Faster'), undefined);
  expect([run(), run(), state().round]).toEqual(['B ran to 2', 'C ran to 3', 2]);
});

test('any chase ends with a fate for every quarry, and any turn can be taken back', () => {
  const speeds = fc.array(fc.nat(5), { minLength: 1, maxLength: 4 });
  const tries = fc.array(fc.tuple(fc.constantFrom('sprint', 'shortcut', 'hazard'), fc.boolean()));
  fc.assert(
    fc.property(speeds, speeds, tries, (fleeing, following, attempts) => {
      const { game, all, run, attempt, state } = start([
        ...fleeing.map((speed) => quarry('Q', speed)),
        ...following.map((speed) => pursuer('P', speed)),
      ]);
      for (const [maneuver, passed] of attempts) {
        if (state().over) break;
        const before = new Map(game.records);
        attempt(maneuver, passed);
        game.apply(reversed(game.changes));
        expect(game.records).toEqual(before);
        attempt(maneuver, passed);
      }
      for (let turn = 0; turn < 80 && !state().over; turn++) run();
      expect(state().over).toBe(true);
      for (const { role, fate } of all()) expect(Boolean(fate)).toBe(role === 'quarry');
    }),
    { seed: 5, numRuns: 60 },
  );
});
