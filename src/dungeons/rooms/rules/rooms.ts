import type { Realm, RealmRoom } from '../../../content/undercroft/realms/realm';
import { WEIRD } from '../../../content/undercroft/realms/weird';
import { type IconName, majorCard, type Records } from '../../../engine';
import type { Dungeon, Room } from '../records';
import { numeralOf } from './passages';
import { findRealm } from './realms';

export function realmOf(records: Records, dungeon: Pick<Dungeon, 'realm'>): Realm {
  return findRealm(records, dungeon.realm) ?? WEIRD;
}

export const UNNAMED_ROOM = 'Room';

type Described = Pick<Room, 'card' | 'copy' | 'number' | 'name' | 'rolledName' | 'text'>;

/** The realm's room for its card, under whatever the GM has written. */
export function roomIn(realm: Realm, { card, name, rolledName, text }: Described): RealmRoom {
  const dealt = card ? realm.rooms[card - 1] : { name: UNNAMED_ROOM, text: '' };
  if (!dealt) throw new Error(`${realm.name} has no room for card ${card}`);
  return { ...dealt, name: name || rolledName || dealt.name, text: text ?? dealt.text };
}

export function roomIcon({ card, number }: Described): IconName {
  return card && !number ? majorCard(card).icon : 'gi:wooden-door';
}

/** "IX · Dining room". */
export function roomTitle(realm: Realm, room: Described): string {
  return `${numeralOf(room)} · ${roomIn(realm, room).name}`;
}
