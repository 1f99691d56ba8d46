import { type TotalChance, totalRange } from './outcomes';

export interface Bar {
  from: number;
  to: number;
  chance: number;
}

/** When there are too many totals, those less likely than this share of the likeliest are left off the ends. */
const VISIBLE = 0.002;

function commonDivisor(a: number, b: number): number {
  return b === 0 ? a : commonDivisor(b, a % b);
}

/** At most `most` bars of equal width. They always reach the roll, even one past the cut-off. */
export function barsOf(outcomes: readonly TotalChance[], most: number, roll?: number): Bar[] {
  const peak = outcomes.reduce((best, { chance }) => Math.max(best, chance), 0);
  const shown = outcomes.length > most ? outcomes.filter(({ chance }) => chance >= peak * VISIBLE) : outcomes;
  const [first, last] = totalRange(shown);
  const low = Math.min(first, roll ?? first);
  const high = Math.max(last, roll ?? last);
  // 2d10x10 goes up in tens, and should not be drawn with empty bars between.
  const step =
    outcomes.reduce((gap, { total }) => commonDivisor(gap, Math.abs(total - low)), high - low) || 1;
  const width = step * Math.ceil(((high - low) / step + 1) / most);
  const bars = Array.from({ length: Math.floor((high - low) / width) + 1 }, (_, at) => ({
    from: low + at * width,
    to: low + (at + 1) * width - step,
    chance: 0,
  }));
  for (const { total, chance } of outcomes) {
    const bar = bars[Math.floor((total - low) / width)];
    if (bar) bar.chance += chance;
  }
  return bars;
}
