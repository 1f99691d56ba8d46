import type { Realm, RealmRoom } from '../../../content/undercroft/realms/realm';
import { WEIRD } from '../../../content/undercroft/realms/weird';
import type { Records } from '../../../engine';
import type { Dungeon, Room } from '../records';
import { numeralOf } from './passages';
import { findRealm } from './realms';

export function realmOf(records: Records, dungeon: Pick<Dungeon, 'realm'>): Realm {
  return findRealm(records, dungeon.realm) ?? WEIRD;
}

export function roomIn(realm: Realm, { card }: Pick<Room, 'card'>): RealmRoom {
  const room = realm.rooms[card - 1];
  if (!room) throw new Error(`${realm.name} has no room for card ${card}`);
  return room;
}

/** "IX · Dining room". */
export function roomTitle(realm: Realm, room: Pick<Room, 'card' | 'copy'>): string {
  return `${numeralOf(room)} · ${roomIn(realm, room).name}`;
}
