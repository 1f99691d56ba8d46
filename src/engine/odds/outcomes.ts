import { sum } from '../numbers';
import { refuse } from '../refusal';
import { type Budget, TOO_LARGE } from './budget';
import { type Distribution, SMALLEST_CHANCE } from './distribution';

export interface TotalChance {
  total: number;
  chance: number;
}

export type Combine = (left: number, right: number) => number;

/** The work of pairing two totals, and of each different total that comes of it. */
const PAIR_WORK = 15;
const TOTAL_WORK = 200;

export function outcomesOf({ min, chances }: Distribution): TotalChance[] {
  return Array.from(chances, (chance, at) => ({ total: min + at, chance })).filter(
    ({ chance }) => chance > 0,
  );
}

/** The lowest and highest totals. */
export function totalRange(outcomes: readonly TotalChance[]): [number, number] {
  return [outcomes[0]?.total ?? 0, outcomes.at(-1)?.total ?? 0];
}

/** Pairs every total with every other. Not a distribution, as products leave wide gaps. The parser bars zero divisors. */
export function combineOutcomes(
  left: readonly TotalChance[],
  combine: Combine,
  right: readonly TotalChance[],
  budget: Budget,
): TotalChance[] {
  const pairs = left.length * right.length;
  const corners = totalRange(left).flatMap((a) => totalRange(right).map((b) => combine(a, b)));
  if (!corners.every(Number.isSafeInteger)) refuse(TOO_LARGE);
  const totals = Math.min(pairs, Math.max(...corners) - Math.min(...corners) + 1);
  budget.spend(pairs * PAIR_WORK + totals * TOTAL_WORK);
  const found = new Map<number, TotalChance>();
  for (const a of left) {
    for (const b of right) {
      // Never minus zero.
      const total = combine(a.total, b.total) || 0;
      const chance = Math.max(a.chance * b.chance, SMALLEST_CHANCE);
      const outcome = found.get(total);
      if (outcome) outcome.chance += chance;
      else found.set(total, { total, chance });
    }
  }
  return [...found.values()].sort((a, b) => a.total - b.total);
}

export function chanceThat(outcomes: readonly TotalChance[], holds: (total: number) => boolean): number {
  return sum(outcomes.map(({ total, chance }) => (holds(total) ? chance : 0)));
}

export function averageOf(outcomes: readonly TotalChance[]): number {
  return sum(outcomes.map(({ total, chance }) => total * chance));
}
