import {
  type Action,
  type Draft,
  distanceBetween,
  MAJOR_ARCANA,
  type Outcome,
  type Point,
  range,
  refuse,
  shuffled,
} from '../../../engine';
import { Dungeon, Passage, ROOM_LIMIT, Room } from '../records';
import { assignCommandWords } from './command-words';
import { leaveDungeon } from './crawl';
import { planOf } from './dungeon';
import { CARD, type Footprint, footprintOf } from './footprint';
import { isClear } from './geometry';
import { numeralOf } from './passages';
import { drawRoom } from './tarot/layouts';

export function checkFree(rooms: readonly Room[], { x, y }: Point, size: Footprint): void {
  const under = rooms.find(
    (room) => Math.abs(room.x - x) <= size.width && Math.abs(room.y - y) <= size.height,
  );
  if (under)
    refuse(`The ${under.number ? 'room' : 'card'} would lie on ${numeralOf(under)}. Choose a clearer spot.`);
}

export const moveRoom: Action<Point & { id: string }> = (draft, { id, x, y }) => {
  checkFree(
    draft.where(Room, 'dungeon', draft.get(Room, id).dungeon).filter((room) => room.id !== id),
    { x, y },
    footprintOf(draft.get(Room, id)),
  );
  return { text: `Moved ${numeralOf(draft.update(Room, id, { x, y }))}` };
};

export const reverseRoom: Action<string> = (draft, id, chance) => {
  const room = draft.update(Room, id, { reversed: !draft.get(Room, id).reversed });
  assignCommandWords(draft, room.dungeon, chance);
  return { text: `Turned ${numeralOf(room)} ${room.reversed ? 'upside down' : 'upright'}` };
};

/** The rooms trade places with all they hold; the corridors stay where they were. */
export const swapRooms: Action<[string, string]> = (draft, [a, b], chance) => {
  const [one, other] = [draft.get(Room, a), draft.get(Room, b)];
  draft.update(Room, a, { x: other.x, y: other.y });
  draft.update(Room, b, { x: one.x, y: one.y });
  const swapped = (end: string): string => ({ [a]: b, [b]: a })[end] ?? end;
  for (const { id, from, to } of draft.where(Passage, 'dungeon', one.dungeon)) {
    if (swapped(from) !== from || swapped(to) !== to)
      draft.update(Passage, id, { from: swapped(from), to: swapped(to) });
  }
  assignCommandWords(draft, one.dungeon, chance);
  return { text: `Swapped ${numeralOf(one)} and ${numeralOf(other)}` };
};

/** Joins a new room to the nearest that it can reach without a crossing. */
export function joinToNearest(draft: Draft, room: Room): void {
  const plan = planOf(draft, draft.get(Dungeon, room.dungeon));
  const near = plan.rooms
    .filter(({ id }) => id !== room.id)
    .sort((a, b) => distanceBetween(a, room) - distanceBetween(b, room));
  const nearest = near.find((other) => isClear(plan, other, room)) ?? near[0];
  if (nearest) draft.add(Passage, { dungeon: room.dungeon, from: nearest.id, to: room.id });
}

/** Draws one of the cards least used, and joins it to the map. */
export const addRoom: Action<Point & { dungeon: string }, Outcome & { room: string }> = (
  draft,
  input,
  chance,
) => {
  const { dungeon } = input;
  const rooms = draft.where(Room, 'dungeon', dungeon);
  if (rooms.length >= ROOM_LIMIT) refuse(`A dungeon holds at most ${ROOM_LIMIT} rooms.`);
  checkFree(rooms, input, CARD);
  const unused = (copy: number): typeof MAJOR_ARCANA =>
    MAJOR_ARCANA.filter(
      ({ value }) => !rooms.some((room) => room.card === value && (room.copy ?? 0) === copy),
    );
  const copy = range(0, 2).find((each) => unused(each).length > 0) ?? 0;
  const room = draft.add(Room, {
    ...input,
    ...drawRoom(shuffled(chance, unused(copy)), chance, 'New room'),
    ...(copy ? { copy } : {}),
  });
  joinToNearest(draft, room);
  assignCommandWords(draft, dungeon, chance);
  return { text: `Added ${numeralOf(room)}`, room: room.id };
};

export const removeRoom: Action<string> = (draft, id, chance) => {
  const room = draft.get(Room, id);
  if (!room.number && draft.where(Room, 'dungeon', room.dungeon).length === 1)
    refuse('A dungeon needs at least one room.');
  if (draft.get(Dungeon, room.dungeon).party === id) leaveDungeon(draft, room.dungeon, chance);
  draft.remove(Room, id);
  return { text: `Removed ${numeralOf(room)}` };
};

export const addPassage: Action<[string, string]> = (draft, ends, chance) => {
  const [from, to] = [draft.get(Room, ends[0]), draft.get(Room, ends[1])];
  const { dungeon } = from;
  if (from.id === to.id) refuse('A passage needs two different rooms.');
  const names = `${numeralOf(from)} and ${numeralOf(to)}`;
  if (
    draft.where(Passage, 'dungeon', dungeon).some((old) => ends.includes(old.from) && ends.includes(old.to))
  )
    refuse(`${names} are joined already.`);
  draft.add(Passage, { dungeon, from: from.id, to: to.id });
  assignCommandWords(draft, dungeon, chance);
  return { text: `Joined ${names}` };
};

export const cutPassage: Action<string> = (draft, id) => {
  draft.remove(Passage, id);
  return { text: 'Cut a passage' };
};

export const changePassage: Action<Pick<Passage, 'id' | 'override' | 'style' | 'word'>> = (
  draft,
  { id, ...change },
  chance,
) => {
  assignCommandWords(draft, draft.update(Passage, id, change).dungeon, chance);
  return { text: 'word' in change ? 'Changed a command word' : 'Changed a passage' };
};
