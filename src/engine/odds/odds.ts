import type { Term } from '../dice/terms';
import { Budget } from './budget';
import { combineOutcomes, outcomesOf, type TotalChance } from './outcomes';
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
  const left = oddsOf(term.left, budget);
  const right = oddsOf(term.right, budget);
  return {
    outcomes: combineOutcomes(left.outcomes, term.operator, right.outcomes, budget),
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
