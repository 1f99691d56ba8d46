import { operate } from '../dice/bounds';
import type { Term } from '../dice/terms';
import { Budget } from './budget';
import { type Combine, combineOutcomes, outcomesOf, type TotalChance } from './outcomes';
import { type CutOff, poolDistribution } from './pool';

export interface Odds {
  /** Every possible total, lowest first. */
  outcomes: TotalChance[];
  /** Only for exploding dice, whose chances fall short of 1 by what was left out. */
  cutOff?: CutOff;
}

/** Exact odds, or a refusal that says why there are none. */
export function oddsOf(term: Term, budget: Budget = new Budget()): Odds {
  if (term.type === 'number') return { outcomes: [{ total: term.value, chance: 1 }] };
  if (term.type === 'pool') {
    const { distribution, cutOff } = poolDistribution(term, budget);
    budget.spend(distribution.chances.length * 50);
    return { outcomes: outcomesOf(distribution), cutOff };
  }
  if (term.type === 'group') {
    const pick = term.highest ? Math.max : Math.min;
    return term.terms.map((part) => oddsOf(part, budget)).reduce((a, b) => combineOdds(a, pick, b, budget));
  }
  const combine = (a: number, b: number): number => operate(term.operator, a, b);
  return combineOdds(oddsOf(term.left, budget), combine, oddsOf(term.right, budget), budget);
}

function combineOdds(left: Odds, combine: Combine, right: Odds, budget: Budget): Odds {
  return {
    outcomes: combineOutcomes(left.outcomes, combine, right.outcomes, budget),
    cutOff: bothCutOffs(left.cutOff, right.cutOff),
  };
}

function bothCutOffs(a?: CutOff, b?: CutOff): CutOff | undefined {
  if (!a || !b) return a ?? b;
  return {
    explosions: Math.max(a.explosions, b.explosions),
    chance: a.chance + b.chance - a.chance * b.chance,
  };
}
