/** The chances of consecutive totals, from `min` up. */
export interface Distribution {
  min: number;
  chances: Float64Array;
}

/** A distribution moved along by `shift`, and how likely it is to apply. */
export interface WeightedDistribution {
  distribution: Distribution;
  shift: number;
  weight: number;
}

/** No possible total's chance falls below this, so that none is rounded away to impossible. */
export const SMALLEST_CHANCE = 1e-150;

export const ZERO: Distribution = { min: 0, chances: Float64Array.of(1) };

export function mix(parts: readonly WeightedDistribution[]): Distribution {
  let min = Infinity;
  let end = -Infinity;
  for (const { distribution, shift } of parts) {
    min = Math.min(min, distribution.min + shift);
    end = Math.max(end, distribution.min + shift + distribution.chances.length);
  }
  const chances = new Float64Array(end - min);
  for (const { distribution, shift, weight } of parts) {
    const from = distribution.chances;
    for (let at = 0, to = distribution.min + shift - min; at < from.length; at++, to++) {
      const chance = from[at] as number;
      if (chance > 0) chances[to] = (chances[to] as number) + Math.max(chance * weight, SMALLEST_CHANCE);
    }
  }
  return { min, chances };
}

/** The sum of two independent totals. */
export function convolve(distribution: Distribution, other: Distribution): Distribution {
  const parts: WeightedDistribution[] = [];
  other.chances.forEach((weight, at) => {
    if (weight > 0) parts.push({ distribution, shift: other.min + at, weight });
  });
  return mix(parts);
}

/** The chances of 0 to `tries` successes. In logarithms, as the factors alone would overflow. */
export function binomial(tries: number, chance: number): number[] {
  if (chance >= 1) return [...Array<number>(tries).fill(0), 1];
  const odds = chance / (1 - chance);
  const row: number[] = [];
  let log = tries * Math.log1p(-chance);
  for (let hits = 0; hits <= tries; hits++) {
    row.push(Math.max(Math.exp(log), SMALLEST_CHANCE));
    log += Math.log((odds * (tries - hits)) / (hits + 1));
  }
  return row;
}
