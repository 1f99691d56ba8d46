import { alliesIn } from '../../../characters';
import type { Records } from '../../../engine';

/** A sentence for each of the dying, whom no camp heals. */
export function lastBreathsOwed(records: Records, party: string): string[] {
  return alliesIn(records, party)
    .filter(({ state }) => state === 'dying')
    .map(({ name }) => `${name} is dying, and owes a Last Breath.`);
}
