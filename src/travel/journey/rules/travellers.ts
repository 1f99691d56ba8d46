import { type Creature, creaturesIn } from '../../../characters';
import type { Records } from '../../../engine';

/** The party's characters and followers, without its animals and other dependants. */
export function travellersIn(records: Records, party: string): Creature[] {
  return creaturesIn(records, party).filter(({ type }) => type !== 'dependant');
}
