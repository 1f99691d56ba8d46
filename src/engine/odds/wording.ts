import { counted, grouped } from '../words';
import type { Odds } from './odds';
import { averageOf, chanceThat, totalRange } from './outcomes';
import type { CutOff } from './pool';

function numberText(value: number): string {
  return grouped(value).replace('-', '−');
}

/** The chance of such a total, as "42%" or "2.8%". Only the impossible is 0%, and only the certain 100%. */
export function percentThat({ outcomes }: Odds, holds: (total: number) => boolean): string {
  if (outcomes.every(({ total }) => holds(total))) return '100%';
  const percent = chanceThat(outcomes, holds) * 100;
  if (percent === 0) return '0%';
  if (percent < 0.1) return '<0.1%';
  if (percent > 99.9) return '>99.9%';
  // A tiny amount is added so that an exact half rounds up whichever way the arithmetic erred.
  return `${Number((percent + 1e-9).toFixed(percent < 10 || percent > 99 ? 1 : 0))}%`;
}

export function rangeText({ outcomes, cutOff }: Odds): string {
  const [low, high] = totalRange(outcomes);
  if (low === high) return `${cutOff ? '' : 'Always '}${numberText(low)}`;
  return `${numberText(low)} to ${numberText(high)}`;
}

export function averageText({ outcomes }: Odds): string {
  return `Average ${numberText(Number(averageOf(outcomes).toFixed(2)))}`;
}

export function atLeastText(odds: Odds, roll: number): string {
  const percent = percentThat(odds, (total) => total >= roll);
  // A roll past the cut-off is not impossible.
  return `${numberText(roll)}+: ${percent === '0%' ? '<0.1%' : percent}`;
}

export function cutOffText({ explosions, chance }: CutOff): string {
  return `Cut off at ${counted(explosions, 'explosion')} in a pool; the rolls left out have a chance of ${chance.toExponential(1)}.`;
}
