import type { Creature } from '../../../characters/party/rules/creatures';
import { creaturesIn } from '../../../characters/party/rules/creatures';
import type { Records } from '../../../engine/records';

/** The party's characters and followers, without its animals and other dependants. */
export function travellersIn(records: Records, party: string): Creature[] {
  return creaturesIn(records, party).filter(({ type }) => type !== 'dependant');
}
