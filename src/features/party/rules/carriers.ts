import type { Records } from '../../../engine/records';
import { Follower } from '../../followers/records';
import { followersOf, loadOf } from '../../followers/rules/followers';
import { Character } from '../records';

/** Whoever can own an item: a character, or a follower, who has no purse. */
export type Carrier = Pick<Character, 'id' | 'party' | 'name' | 'player' | 'coins' | 'load' | 'death'>;

function carrying(follower: Follower): Carrier {
  return { ...follower, player: 'Followers', coins: 0, load: loadOf(follower) };
}

export function carrierOf(records: Records, id: string): Carrier {
  const follower = records.find(Follower, id);
  return follower ? carrying(follower) : records.get(Character, id);
}

export function portersOf(records: Records, party: string): Carrier[] {
  return followersOf(records, party).map(carrying);
}
