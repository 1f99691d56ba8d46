import type { Realm } from '../../../content/undercroft/realms/realm';
import { type Action, counted, type IconName, type Records, refuse } from '../../../engine';
import { Dungeon, Passage, Room } from '../records';
import { progressText } from './crawl';
import { rollUnusedName } from './names';
import { type Connection, connectionBetween, orderOf } from './passages';
import { realmOf, roomIcon } from './rooms';

/** A connection that is on a map, and so has a passage record. */
export type MappedConnection = Connection & { passage: Passage };

/** A dungeon's realm, rooms and connections. */
export interface DungeonPlan {
  realm: Realm;
  rooms: Room[];
  ways: MappedConnection[];
}

export function planOf(records: Records, dungeon: Dungeon): DungeonPlan {
  const realm = realmOf(records, dungeon);
  const ways = records.where(Passage, 'dungeon', dungeon.id).flatMap((passage) => {
    const [from, to] = [records.find(Room, passage.from), records.find(Room, passage.to)];
    return from && to ? [{ ...connectionBetween(realm, from, to, passage), passage }] : [];
  });
  return { realm, rooms: records.where(Room, 'dungeon', dungeon.id), ways };
}

/** Every way out of a room, each oriented to start there. */
export function exitsOf({ ways }: DungeonPlan, room: Room): MappedConnection[] {
  return ways
    .filter(({ from, to }) => from.id === room.id || to.id === room.id)
    .map((way) => (way.from.id === room.id ? way : { ...way, from: way.to, to: way.from }))
    .sort((one, other) => orderOf(one.to) - orderOf(other.to));
}

/** With no name given, one is rolled. */
export const renameDungeon: Action<{ id: string; name?: string }> = (draft, input, chance) => {
  const old = draft.get(Dungeon, input.id).name;
  const { name } = draft.update(Dungeon, input.id, {
    name: input.name ?? rollUnusedName(draft, chance, realmOf(draft, draft.get(Dungeon, input.id)).names),
  });
  return { text: `Renamed ${old} to ${name}` };
};

export const switchStyle: Action<string> = (draft, id) => {
  if (draft.get(Dungeon, id).own) refuse('Only a dealt dungeon has cards to show.');
  const { name, inked } = draft.update(Dungeon, id, { inked: !draft.get(Dungeon, id).inked });
  return { text: `Drew ${name} ${inked ? 'in ink' : 'as cards'}` };
};

export const deleteDungeon: Action<string> = (draft, id) => {
  const { name } = draft.get(Dungeon, id);
  draft.remove(Dungeon, id);
  return { text: `Deleted ${name}` };
};

/** How a dungeon appears in a list: a dealt one's icon is that of its first card. */
export function listingOf(
  records: Records,
  dungeon: Dungeon,
): { icon: IconName; title: string; detail: string; to: string } {
  const rooms = records.where(Room, 'dungeon', dungeon.id);
  return {
    icon: rooms[0] && !dungeon.own ? roomIcon(rooms[0]) : 'gi:treasure-map',
    title: dungeon.name,
    detail:
      progressText(records, dungeon) ??
      `${dungeon.own ? 'Your own' : realmOf(records, dungeon).name} · ${counted(rooms.length, 'room')}`,
    to: `/tarot/${dungeon.id}`,
  };
}
