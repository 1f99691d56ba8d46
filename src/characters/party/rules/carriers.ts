import type { Records } from '../../../engine/records';
import { Follower } from '../../followers/records';
import { followersOf, loadOf } from '../../followers/rules/followers';
import { Character, Item, Mouth } from '../records';

/** Whoever can own an item: a character, or a follower or a mount, who have no purse. */
export type Carrier = Pick<Character, 'id' | 'party' | 'name' | 'player' | 'coins' | 'load' | 'death'>;

function carrying(follower: Follower): Carrier {
  return { ...follower, player: 'Followers', coins: 0, load: loadOf(follower) };
}

function laden(mouth: Mouth): Carrier {
  return { ...mouth, player: 'Mounts', coins: 0, load: mouth.load ?? 0 };
}

/** One that is no longer called a mount keeps its baggage until that is handed on. */
export function bearsBaggage(records: Records, { id, mount }: Mouth): boolean {
  return mount || records.where(Item, 'owner', id).length > 0;
}

export function carrierOf(records: Records, id: string): Carrier {
  const follower = records.find(Follower, id);
  const mouth = records.find(Mouth, id);
  return follower ? carrying(follower) : mouth ? laden(mouth) : records.get(Character, id);
}

export function portersOf(records: Records, party: string): Carrier[] {
  const mounts = records.where(Mouth, 'party', party).filter((mouth) => bearsBaggage(records, mouth));
  return [...followersOf(records, party).map(carrying), ...mounts.map(laden)];
}
