import type { Records } from '../../../engine/records';
import { counted } from '../../../engine/words';
import { currentGloom } from '../../gloom/rules/gloom';
import { hasEffect, withEffect } from '../../hazards/rules/conditions';
import { Journey } from '../../journey/records';
import type { Trail } from '../records';

export type Way = Pick<Trail, 'pace' | 'ground' | 'season' | 'rough'>;

export const PACES: Record<Trail['pace'], { name: string; km: number; test?: 'Horsemanship' | 'Boating' }> = {
  foot: { name: 'On foot', km: 20 },
  mules: { name: 'Mules', km: 25 },
  horse: { name: 'Horseback', km: 50, test: 'Horsemanship' },
  canoe: { name: 'Canoe', km: 40, test: 'Boating' },
  tradeboat: { name: 'Tradeboat', km: 150, test: 'Boating' },
};

export function afloat({ pace }: Way): boolean {
  return PACES[pace].test === 'Boating';
}

/** A party that has entered a shrouded place is in one, whatever was planned. */
export function groundOf(records: Records, trail: Trail): Trail['ground'] {
  return currentGloom(records, records.get(Journey, trail.journey).party) ? 'shrouded' : trail.ground;
}

/** Whether the day calls for navigating and foraging. */
export function isWild(records: Records, trail: Trail): boolean {
  const ground = groundOf(records, trail);
  return ground === 'unknown' || (ground === 'shrouded' && !trail.charted);
}

export function isLost(records: Records, trail: Trail): boolean {
  return isWild(records, trail) && trail.navigated === false;
}

export function atDisadvantage(records: Records, party: string): boolean {
  return hasEffect(records, party, 'lost') || !!currentGloom(records, party)?.hampersNavigation;
}

/** How far the party gets if the day ends now. */
export function kmToday(records: Records, trail: Trail): number {
  const { party, left, total } = records.get(Journey, trail.journey);
  // Mud and repairs are for the day after, so they wait while they have two days to run.
  const due = (effect: string): boolean => withEffect(records, party, effect).some(({ days }) => days !== 2);
  if (isLost(records, trail) || (afloat(trail) && due('repairs'))) return 0;
  const slow = trail.rough || due('mud') || hasEffect(records, party, 'half-speed');
  const km = PACES[trail.pace].km * (slow ? 0.5 : 1) * (trail.push ? 2 : 1) * (trail.times ?? 1);
  return total > 0 ? Math.min(km, left) : km;
}

export interface Forecast {
  days: number;
  /** Days on which the party may go hungry. */
  short: number;
  food: string;
}

/** `stocked` is the party's days of food. */
export function forecast(way: Way, km: number, stocked: number | undefined): Forecast {
  const days = Math.ceil(km / (PACES[way.pace].km * (way.rough ? 0.5 : 1)));
  const short = Math.max(0, days - (stocked ?? days));
  if (stocked === undefined) return { days, short, food: 'No one to feed.' };
  if (way.ground === 'safe' && !afloat(way)) return { days, short: 0, food: 'Safe roads feed the party.' };
  if (short === 0)
    return { days, short, food: `The food will last, with ${counted(stocked - days, 'day')} to spare.` };
  const remedy =
    way.ground === 'safe'
      ? 'Known waters are safe only for a well-stocked boat.'
      : 'Foraging must find the rest.';
  return { days, short, food: `The food is ${counted(short, 'day')} short. ${remedy}` };
}
