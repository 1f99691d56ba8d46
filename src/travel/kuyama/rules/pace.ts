import { conditionsWithEffect, hasEffect } from '../../../characters';
import { counted, type Records } from '../../../engine';
import { currentGloom } from '../../gloom/rules/gloom';
import { Journey } from '../../journey/records';
import type { KuyamaTravel } from '../records';

export type TravelSettings = Pick<KuyamaTravel, 'pace' | 'ground' | 'season' | 'rough'>;

export const PACES: Record<
  KuyamaTravel['pace'],
  { name: string; km: number; test?: 'Horsemanship' | 'Boating' }
> = {
  foot: { name: 'On foot', km: 20 },
  mules: { name: 'Mules', km: 25 },
  horse: { name: 'Horseback', km: 50, test: 'Horsemanship' },
  canoe: { name: 'Canoe', km: 40, test: 'Boating' },
  tradeboat: { name: 'Tradeboat', km: 150, test: 'Boating' },
};

export function isByBoat({ pace }: TravelSettings): boolean {
  return PACES[pace].test === 'Boating';
}

/** Entering a shrouded place overrides the ground that was chosen. */
export function groundOf(records: Records, travel: KuyamaTravel): KuyamaTravel['ground'] {
  return currentGloom(records, records.get(Journey, travel.journey).party) ? 'shrouded' : travel.ground;
}

/** Whether the day calls for navigating and foraging. */
export function needsNavigation(records: Records, travel: KuyamaTravel): boolean {
  const ground = groundOf(records, travel);
  return ground === 'unknown' || (ground === 'shrouded' && !travel.charted);
}

export function isLost(records: Records, travel: KuyamaTravel): boolean {
  return needsNavigation(records, travel) && travel.navigated === false;
}

export function navigatesAtDisadvantage(records: Records, party: string): boolean {
  return hasEffect(records, party, 'lost') || !!currentGloom(records, party)?.hampersNavigation;
}

/** How far the party gets if the day ends now. */
export function kmToday(records: Records, travel: KuyamaTravel): number {
  const { party, left, total } = records.get(Journey, travel.journey);
  // Mud and repairs apply on the next day, so they are ignored while they have two days left.
  const due = (effect: string): boolean =>
    conditionsWithEffect(records, party, effect).some(({ days }) => days !== 2);
  if (isLost(records, travel) || (isByBoat(travel) && due('repairs'))) return 0;
  const slow = travel.rough || due('mud') || hasEffect(records, party, 'half-speed');
  const km = PACES[travel.pace].km * (slow ? 0.5 : 1) * (travel.push ? 2 : 1) * (travel.times ?? 1);
  return total > 0 ? Math.min(km, left) : km;
}

export interface Forecast {
  days: number;
  /** Days on which the party may go hungry. */
  short: number;
  food: string;
}

/** `stocked` is the party's days of food. */
export function forecastJourney(settings: TravelSettings, km: number, stocked: number | undefined): Forecast {
  const days = Math.ceil(km / (PACES[settings.pace].km * (settings.rough ? 0.5 : 1)));
  const short = Math.max(0, days - (stocked ?? days));
  if (stocked === undefined) return { days, short, food: 'No one to feed.' };
  if (settings.ground === 'safe' && !isByBoat(settings))
    return { days, short: 0, food: 'Safe roads feed the party.' };
  if (short === 0)
    return { days, short, food: `The food will last, with ${counted(stocked - days, 'day')} to spare.` };
  const remedy =
    settings.ground === 'safe'
      ? 'Known waters are safe only for a well-stocked boat.'
      : 'Foraging must find the rest.';
  return { days, short, food: `The food is ${counted(short, 'day')} short. ${remedy}` };
}
