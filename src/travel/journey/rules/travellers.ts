import { type Creature, creaturesIn } from '../../../characters';
import type { Records } from '../../../engine';

/** The party's characters and followers, without its animals and other dependants. */
export function travellersIn(records: Records, party: string): Creature[] {
  return creaturesIn(records, party).filter(({ type }) => type !== 'dependant');
}

/** A sentence for each of the dying, whom no camp heals. */
export function lastBreathsOwed(records: Records, party: string): string[] {
  return travellersIn(records, party)
    .filter(({ state }) => state === 'dying')
    .map(({ name }) => `${name} is dying, and owes a Last Breath.`);
}
