import { expect, test } from 'vitest';
import { type Chance, seededChance } from '../../src/engine/chance';
import { rollDice } from '../../src/engine/dice/roll';

/** How far the throws are from even, as a standard score (chi-squared, by Wilson and Hilferty's formula). */
function unevenness(text: string, outcomes: number, chance: Chance): number {
  const each = outcomes > 100 ? 20 : 300;
  const counts = new Map<string, number>();
  for (let roll = 0; roll < outcomes * each; roll++) {
    const key = String(rollDice(text, chance).dice.map((die) => die.value));
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  expect(counts.size).toBe(outcomes);
  const chiSquared = [...counts.values()].reduce((sum, seen) => sum + (seen - each) ** 2 / each, 0);
  const variance = 2 / (9 * (outcomes - 1));
  return (Math.cbrt(chiSquared / (outcomes - 1)) - 1 + variance) / Math.sqrt(variance);
}

/** Fair dice score above this about once in 4,000 seeds. */
const SUSPECT = 3.5;

test.each(Object.entries({ d4: 4, d6: 6, d8: 8, d10: 10, d12: 12, d20: 20, 'd%': 100, dF: 3, d66: 36 }))(
  'the faces of a %s, and pairs of them, come up evenly',
  (die, faces) => {
    expect(unevenness(die, faces, seededChance('faces'))).toBeLessThan(SUSPECT);
    expect(unevenness(`2${die}`, faces ** 2, seededChance('pairs'))).toBeLessThan(SUSPECT);
  },
);

test('the measure catches a loaded die', () => {
  const fair = seededChance('loaded');
  const loaded = { ...fair, die: (sides: number) => (fair.fraction() < 0.1 ? sides : fair.die(sides)) };
  expect(unevenness('d6', 6, loaded)).toBeGreaterThan(SUSPECT);
});
