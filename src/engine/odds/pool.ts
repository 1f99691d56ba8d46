import { covers, EXPLOSION_LIMIT, type Pool } from '../dice/terms';
import { sum } from '../numbers';
import { refuse } from '../refusal';
import type { Budget } from './budget';
import { convolve, type Distribution, mix, ZERO } from './distribution';
import { chanceOfAny, type FaceChance, faceChances, scoreRange } from './faces';
import { keptTotal, workToKeep } from './kept';
import { outcomesOf } from './outcomes';

/** Explosions are followed until more of them are less likely than this. */
const NEGLIGIBLE = 1e-10;
/** The most chance that may lie past the last explosion followed. */
const TOLERABLE = 1e-6;

export interface CutOff {
  /** The most explosions followed in one pool. */
  explosions: number;
  /** The chance of the rolls left out. */
  chance: number;
}

/** The chances of 0, 1, 2… explosions in all, up to the cut-off: a negative binomial. */
function explosionChances(count: number, chance: number): number[] {
  const chances = [(1 - chance) ** count];
  while (1 - sum(chances) > NEGLIGIBLE && chances.length <= EXPLOSION_LIMIT) {
    const more = chances.length;
    chances.push(((chances[more - 1] as number) * chance * (count + more - 1)) / more);
  }
  if (1 - sum(chances) > TOLERABLE) refuse(`No exact odds: this may pass ${EXPLOSION_LIMIT} explosions.`);
  return chances;
}

/** One die that is known to show one of these faces. */
function dieDistribution(faces: readonly FaceChance[]): Distribution {
  const all = chanceOfAny(faces);
  return mix(faces.map(({ score, chance }) => ({ distribution: ZERO, shift: score, weight: chance / all })));
}

function workToAdd(faces: readonly FaceChance[], dice: number): number {
  const reach = scoreRange(faces);
  return dice * Math.min(faces.length, reach + 1) * ((dice * reach) / 2 + 10);
}

function totalOfAllDice(faces: FaceChance[], count: number, weights: number[], budget: Budget): Distribution {
  const unexploded = faces.filter(({ explodes }) => !explodes);
  const exploding = faces.filter(({ explodes }) => explodes);
  const most = weights.length - 1;
  const furthest = most * Math.max(0, ...exploding.map(({ score }) => Math.abs(score)));
  const extraTotals = exploding.length > 1 ? furthest : most;
  budget.spend(
    workToAdd(unexploded, count) + workToAdd(exploding, most) + extraTotals * count * scoreRange(unexploded),
  );
  const die = dieDistribution(unexploded);
  let total = ZERO;
  for (let dice = 0; dice < count; dice++) total = convolve(total, die);
  let distribution = ZERO;
  const extras = weights.map((weight, exploded) => {
    if (exploded > 0) distribution = convolve(distribution, dieDistribution(exploding));
    return { distribution, shift: 0, weight };
  });
  return convolve(total, mix(extras));
}

interface PoolOdds {
  distribution: Distribution;
  cutOff?: CutOff;
}

export function poolDistribution(pool: Pool, budget: Budget): PoolOdds {
  const { compound, count, select, success } = pool;
  // Compounding changes nothing in a plain sum.
  if (!compound || !(select || success)) return distributionOfFaces(pool, faceChances(pool), budget);
  // Each total of one compounded die is a face of a larger die that does not explode.
  const { distribution, cutOff } = poolDistribution(
    { ...pool, count: 1, select: undefined, success: undefined },
    budget,
  );
  const faces = outcomesOf(distribution).map(({ total, chance }) => ({
    score: success ? Number(covers(success, total)) : total,
    chance,
    explodes: false,
  }));
  return {
    distribution: distributionOfFaces(pool, faces, budget).distribution,
    cutOff: cutOff && { ...cutOff, chance: 1 - (1 - cutOff.chance) ** count },
  };
}

/** However it goes, a pool ends as `count` dice that did not explode and some number that did. */
function distributionOfFaces({ count, select }: Pool, faces: FaceChance[], budget: Budget): PoolOdds {
  const weights = explosionChances(count, chanceOfAny(faces.filter(({ explodes }) => explodes)));
  const explosions = weights.length - 1;
  const cutOff = explosions > 0 ? { explosions, chance: Math.max(0, 1 - sum(weights)) } : undefined;
  if (!select) return { distribution: totalOfAllDice(faces, count, weights, budget), cutOff };

  // Dropping the lowest is keeping the highest.
  if (select.keep === select.highest) faces.reverse();
  const cases = weights.map((weight, exploded) => {
    const chosen = Math.min(select.count, count + exploded);
    return { weight, unexploded: count, exploded, keep: select.keep ? chosen : count + exploded - chosen };
  });
  budget.spend(sum(cases.map((each) => workToKeep(faces, each))));
  const parts = cases.map((each) => ({
    distribution: keptTotal(faces, each),
    shift: 0,
    weight: each.weight,
  }));
  return { distribution: mix(parts), cutOff };
}
