import { DiceRoll, NumberGenerator } from '@dice-roller/rpg-dice-roller';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { seededChance } from '../../src/engine/chance';
import { type Die, rollDice } from '../../src/engine/dice/roll';

/** rpg-dice-roller's total, given these faces in order. It must use them all. */
function peerTotal(text: string, faces: number[]): number {
  const left = [...faces];
  const spy = vi.spyOn(NumberGenerator.generator, 'integer').mockImplementation(() => {
    if (left.length === 0) throw new Error('rpg-dice-roller threw more dice');
    return left.shift();
  });
  const { total } = new DiceRoll(text);
  spy.mockRestore();
  expect(left).toEqual([]);
  return total + 0;
}

/** It throws the whole pool before any re-roll or explosion; we finish each die before the next. */
function poolFirst(dice: Die[]): number[] {
  const follows = (at: number) => dice[at - 1]?.rerolled || dice[at - 1]?.exploded;
  return [...dice.filter((_, at) => !follows(at)), ...dice.filter((_, at) => follows(at))].map(
    (die) => die.value,
  );
}

const small = fc.integer({ min: 1, max: 6 });
const joined = (...parts: fc.Arbitrary<unknown>[]) => fc.tuple(...parts).map((all) => all.join(''));
const maybe = (part: fc.Arbitrary<string>) => fc.oneof(fc.constant(''), part);
const selection = maybe(joined(fc.constantFrom('k', 'kh', 'kl', 'dh', 'dl'), small));
/** Asked to keep more dice than there are, rpg-dice-roller drops some; we keep them all. */
const isShared = (text: string) => {
  const [, count, kept] = /^(\d)d.*(?:k[hl]?|d[hl])(\d)/.exec(text) ?? [];
  return !kept || Number(kept) <= Number(count);
};
const target = maybe(joined(fc.constantFrom('>', '>=', '<', '<=', '='), small));

test('arithmetic, keeping, dropping and successes agree with rpg-dice-roller', () => {
  const pool = joined(small, fc.constantFrom('d4', 'd6', 'd20', 'd%'), selection, target).filter(isShared);
  const { sum } = fc.letrec((tie) => ({
    sum: fc.oneof(
      { maxDepth: 3 },
      pool,
      small.map(String),
      joined(tie('sum'), fc.constantFrom('+', '-', '*'), tie('sum')),
      tie('sum').map((inner) => `(${inner})`),
    ),
  }));
  const property = fc.property(sum, small, fc.string(), (text, divisor, seed) => {
    const { total, dice } = rollDice(`(${text})/${divisor}`, seededChance(seed));
    expect(total).toBe(peerTotal(`floor((${text})/${divisor})`, poolFirst(dice)));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('re-rolls and explosions agree with rpg-dice-roller', () => {
  const again = fc.constantFrom('r', 'ro', 'r<3', 'ro<=2', 'r=4', 'ro>4', '!>=5', '!=6', '!<2');
  const texts = fc.oneof(
    joined(small, fc.constantFrom('d6', 'd10'), again, selection, target),
    joined(small, fc.constantFrom('d2!', 'd6!'), selection),
  );
  const property = fc.property(texts.filter(isShared), fc.string(), (text, seed) => {
    const { total, dice } = rollDice(text, seededChance(seed));
    expect(total).toBe(peerTotal(text, poolFirst(dice)));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('Fudge dice agree with rpg-dice-roller', () => {
  const property = fc.property(
    joined(small, fc.constant('dF'), selection).filter(isShared),
    fc.string(),
    (text, seed) => {
      const { total, dice } = rollDice(text, seededChance(seed));
      const faces = dice.map((die) => die.value + 2);
      expect(total).toBe(peerTotal(text, faces));
    },
  );
  fc.assert(property, { seed: 1 });
});
