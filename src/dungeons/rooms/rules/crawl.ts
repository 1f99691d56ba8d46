import { type Action, counted, type Records } from '../../../engine';
import { leaveOtherDungeons } from '../../position/records/position';
import { Dungeon, Passage, Room } from '../records';
import { RoomFind } from '../records/crawl';
import { clearLastDraw } from './meatgrinder';
import { numeralOf } from './passages';
import { realmOf, roomIn, roomTitle } from './rooms';
import { stockRoom } from './stock';

/** The party arrives: the room is seen and stocked, and the way that they came by is open. */
export const enterRoom: Action<{ room: string; by?: string }> = (draft, { room: id, by }, chance) => {
  const room = draft.update(Room, id, { seen: true });
  leaveOtherDungeons(draft, room.dungeon);
  clearLastDraw(draft, room.dungeon);
  const dungeon = draft.update(Dungeon, room.dungeon, { party: id });
  if (by) draft.update(Passage, by, { opened: true, hidden: undefined });
  // What the Meatgrinder gave while the party was outside has had no room until now.
  for (const find of draft.where(RoomFind, 'dungeon', dungeon.id))
    if (!find.room) draft.update(RoomFind, find.id, { room: id });
  stockRoom(draft, room, chance);
  return { text: `Entered ${roomTitle(realmOf(draft, dungeon), room)}` };
};

export const leaveDungeon: Action<string> = (draft, id) => {
  clearLastDraw(draft, id);
  return { text: `The party leaves ${draft.update(Dungeon, id, { party: undefined }).name}` };
};

/** "In IX, Dining room · 5 of 12 rooms seen", once the party is inside. */
export function progressText(records: Records, dungeon: Dungeon): string | undefined {
  const room = records.find(Room, dungeon.party);
  if (!room) return undefined;
  const rooms = records.where(Room, 'dungeon', dungeon.id);
  const { name } = roomIn(realmOf(records, dungeon), room);
  return `In ${numeralOf(room)}, ${name} · ${rooms.filter(({ seen }) => seen).length} of ${counted(rooms.length, 'room')} seen`;
}
