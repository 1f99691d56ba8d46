import { areaTable } from '../../../content/perilous-wilds/depths/area';
import { GENERAL_AREAS } from '../../../content/rushlight/depths/area-names';
import type { Action, Draft, Outcome, TableRegistry } from '../../../engine';
import {
  drawFrom,
  MAJOR_ARCANA,
  type Point,
  pickOne,
  promptOf,
  Roller,
  refuse,
  rowOf,
  shuffled,
} from '../../../engine';
import { Dungeon, nextRoomNumber, Passage, ROOM_LIMIT, Room } from '../records';
import { checkFree, joinToNearest } from './edit';
import { OWN_ROOM } from './footprint';
import { rollUnusedName } from './names';
import { numeralOf } from './passages';
import { findRealm } from './realms';
import { realmOf, roomTitle } from './rooms';
import { stockRoom } from './stock';

/** Starts a dungeon with no rooms. The realm gives it its Meatgrinder, and rooms to roll. */
export const startDungeon: Action<
  Partial<Pick<Dungeon, 'name' | 'realm' | 'picture'>>,
  Outcome & { dungeon: string }
> = (draft, { name: typed, realm = 'weird', picture }, chance) => {
  const { names } = findRealm(draft, realm) ?? refuse('That realm is no longer here.');
  const name = typed?.trim() || rollUnusedName(draft, chance, names);
  const { id } = draft.add(Dungeon, { name, realm, own: true, inked: true, ...(picture && { picture }) });
  return { text: `Started ${name}`, dungeon: id };
};

/** Adds a numbered room, joined to the nearest that it can reach without a crossing. */
export const addOwnRoom: Action<
  Point & Pick<Room, 'dungeon' | 'name' | 'text' | 'notes'>,
  Outcome & { room: string }
> = (draft, input) => {
  if (!draft.get(Dungeon, input.dungeon).own) refuse('A dealt dungeon takes its rooms from the cards.');
  const rooms = draft.where(Room, 'dungeon', input.dungeon);
  if (rooms.length >= ROOM_LIMIT) refuse(`A dungeon holds at most ${ROOM_LIMIT} rooms.`);
  checkFree(rooms, input, OWN_ROOM);
  const room = draft.add(Room, { ...input, number: nextRoomNumber(rooms), reversed: false });
  joinToNearest(draft, room);
  return { text: `Added room ${numeralOf(room)}`, room: room.id };
};

function getOwnRoom(draft: Draft, id: string): Room {
  const room = draft.get(Room, id);
  return room.number ? room : refuse('A dealt room is what its card says.');
}

/** Fills a room from the realm, with its creatures and loot. A name that the GM typed stays. */
export const rollRealmRoom: Action<string> = (draft, id, chance) => {
  const { dungeon, card: old } = getOwnRoom(draft, id);
  const used = draft.where(Room, 'dungeon', dungeon).map(({ card }) => card);
  const unused = MAJOR_ARCANA.filter(({ value }) => !used.includes(value));
  const pile = unused.length > 0 ? unused : MAJOR_ARCANA.filter(({ value }) => value !== old);
  const card = drawFrom(shuffled(chance, pile), chance, 'Room').value;
  const room = draft.update(Room, id, { card, rolledName: undefined, text: undefined });
  if (room.seen) stockRoom(draft, room, chance);
  return { text: `Rolled ${roomTitle(realmOf(draft, draft.get(Dungeon, dungeon)), room)}` };
};

/** Fills a room by See What They Find. A name that the GM typed stays. */
export const rollDepthsRoom: Action<{ id: string; tables: TableRegistry }> = (
  draft,
  { id, tables },
  chance,
) => {
  const { dungeon } = getOwnRoom(draft, id);
  const result = new Roller(tables, chance).roll(areaTable.id);
  const names = GENERAL_AREAS[rowOf(areaTable, result)?.effect?.unique ? 1 : 0];
  const room = draft.update(Room, id, {
    card: undefined,
    rolledName: pickOne(chance, names.split(',')),
    text: result.children.map((find) => `${find.title}: ${promptOf(find)}`).join('\n') || 'Empty.',
  });
  return { text: `Rolled ${roomTitle(realmOf(draft, draft.get(Dungeon, dungeon)), room)}` };
};

/** Moves the bar, winch or latch of an own dungeon's passage to its other end. */
export const turnPassage: Action<string> = (draft, id) => {
  const { from, to } = draft.get(Passage, id);
  draft.update(Passage, id, { from: to, to: from });
  return { text: 'Turned a passage round' };
};
