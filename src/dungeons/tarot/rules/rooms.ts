import type { Creatures, Loot, Realm, RealmRoom } from '../../../content/undercroft/realms/realm';
import { WEIRD } from '../../../content/undercroft/realms/weird';
import type { IconName } from '../../../engine/icon-name';
import type { Records } from '../../../engine/records';
import { counted } from '../../../engine/words';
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

const LOOT: Record<Loot, { many: string; icon: IconName }> = {
  Treasure: { many: 'Treasures', icon: 'gi:open-treasure-chest' },
  Book: { many: 'Books', icon: 'gi:book-pile' },
  'Small Change': { many: 'Small Change', icon: 'gi:two-coins' },
};

function creaturesText({ name, count }: Creatures): string {
  if (count === 'suit') return `${name} by the minor discard’s suit: Swords 1, Pentacles 2, Cups 3, Wands 4`;
  if (count === 'value') return `${name}: the minor discard’s value`;
  return count ? `${count} ${name}` : name;
}

/** Who is in a room, and what can be carried off. */
export function contentsOf({ creatures, loot }: RealmRoom): { icon: IconName; text: string }[] {
  const contents: { icon: IconName; text: string }[] = [];
  if (creatures) contents.push({ icon: 'gi:fangs', text: creaturesText(creatures) });
  if (loot) {
    const { many, icon } = LOOT[loot.kind];
    contents.push({ icon, text: counted(loot.count, loot.kind, many) });
  }
  return contents;
}
