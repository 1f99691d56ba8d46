import { expect, test } from 'vitest';
import { Dungeon, LevelLink, Passage, Room } from '../../../src/dungeons/rooms/records';
import { RoomFind } from '../../../src/dungeons/rooms/records/crawl';
import { planOf } from '../../../src/dungeons/rooms/rules/dungeon';
import {
  addPassage,
  addRoom,
  changePassage,
  cutPassage,
  moveRoom,
  removeRoom,
  reverseRoom,
  swapRooms,
} from '../../../src/dungeons/rooms/rules/edit';
import { doorPoint } from '../../../src/dungeons/rooms/rules/geometry';
import { roomKeyOf } from '../../../src/dungeons/rooms/rules/key';
import { deal } from '../../../src/dungeons/rooms/rules/tarot/deal';
import { overlapWarnings, warningsOf } from '../../../src/dungeons/rooms/rules/warnings';
import { distanceBetween } from '../../../src/engine';
import { seededChance } from '../../../src/engine/chance';
import { MemoryStore } from '../../../src/engine/memory-store';

/** Two joined rooms. A negative value is a reversed card. */
function pair(...cards: number[]) {
  const table = new MemoryStore(seededChance('edit'));
  const { dungeon } = table.act(deal, { rooms: 2, spread: 'grid' });
  table.act((draft) => {
    for (const [at, { id }] of draft.all(Room).entries())
      draft.update(Room, id, { card: Math.abs(cards[at]), reversed: cards[at] < 0 });
    return { text: 'Laid out' };
  }, undefined);
  const warnings = () => warningsOf(planOf(table, table.get(Dungeon, dungeon))).map(({ text }) => text);
  return { table, dungeon, warnings, rooms: table.all(Room), id: table.all(Passage)[0].id };
}

test.each([
  [1, 3, []],
  [1, 4, ['The way into IV is barred']],
  [4, 1, ['The way into IV is barred']],
  [4, 3, []],
  [-4, 2, ['The way into II is blocked']],
  [-1, -4, ['The way into IV is locked']],
])('%i beside %i warns %j', (a, b, expected) => {
  expect(pair(a, b).warnings()).toEqual(expected);
});

test('a door has a word only while it needs one, and a cut is warned of', () => {
  const { table, rooms, id, warnings } = pair(-1, 4);
  table.act(reverseRoom, rooms[1].id);
  expect(table.get(Passage, id).word).toMatch(/^[A-Z][a-z]+$/);
  table.act(changePassage, { id, override: 0 });
  expect(table.get(Passage, id).word).toBeUndefined();
  table.act(cutPassage, id);
  expect(warnings()).toEqual(['IV is cut off']);
});

test('edits keep each card in one place', () => {
  const {
    table,
    dungeon,
    rooms: [a, b],
  } = pair(1, 2);
  expect(() => table.act(moveRoom, { id: a.id, x: b.x, y: b.y })).toThrow('lie on II');
  table.act(swapRooms, [a.id, b.id]);
  expect(table.get(Room, a.id).x).toBe(b.x);
  table.act(removeRoom, a.id);
  expect(table.all(Passage)).toEqual([]);
  for (let step = 1; step < 63; step++) table.act(addRoom, { dungeon, x: step * 100, y: 0 });
  expect(new Set(table.all(Room).map(({ card, copy }) => `${card}/${copy}`)).size).toBe(63);
  expect(() => table.act(addRoom, { dungeon, x: 0, y: 500 })).toThrow('at most 63');
});

test.each(['scatter', 'loop', 'web', 'grid'] as const)('no %s is dealt with a tangle', (spread) => {
  for (const rooms of [3, 5, 7, 9, 12, 21, 63]) {
    const table = new MemoryStore(seededChance(spread));
    const { dungeon } = table.act(deal, { rooms, spread });
    expect(overlapWarnings(planOf(table, table.get(Dungeon, dungeon)))).toEqual([]);
  }
});

test('both diagonals of a square cross, and a new room is not joined across a passage', () => {
  const table = new MemoryStore(seededChance('square'));
  const { dungeon } = table.act(deal, { rooms: 4, spread: 'grid' });
  const tangles = () => overlapWarnings(planOf(table, table.get(Dungeon, dungeon))).map(({ text }) => text);
  const [a, b, c, d] = table.all(Room).map(({ id }) => id);
  table.act(addPassage, [a, d]);
  expect(tangles()).toEqual([]);
  table.act(addPassage, [b, c]);
  expect(tangles()).toEqual([expect.stringContaining('crosses')]);
  // A door's mark is 22 across.
  const { ways } = planOf(table, table.get(Dungeon, dungeon));
  const [one, other] = ways.slice(-2).map((way) => doorPoint(way, ways));
  expect(distanceBetween(one, other)).toBeGreaterThan(22);

  // A long passage along y = 0, with a room just north of it and the new one just south.
  const line = pair(1, 2);
  line.table.act(moveRoom, { id: line.rooms[1].id, x: 1000, y: 0 });
  line.table.act(addRoom, { dungeon: line.dungeon, x: 400, y: -100 });
  const { room } = line.table.act(addRoom, { dungeon: line.dungeon, x: 400, y: 100 });
  expect(line.table.all(Passage).at(-1)).toMatchObject({ from: line.rooms[0].id, to: room });
});

test('the printed key holds what was found, and the ways to other levels', () => {
  const { table, dungeon, rooms } = pair(2, 3);
  table.act((draft) => {
    draft.add(RoomFind, { dungeon, room: rooms[0].id, card: 2, name: 'Ungoats', count: 3 });
    draft.add(LevelLink, { from: rooms[0].id, to: 'ossuary', way: 'stairs', slope: 'down' });
    return { text: 'Stocked' };
  }, undefined);
  const [first] = roomKeyOf(table, planOf(table, table.get(Dungeon, dungeon)));
  expect(first.stock).toEqual(['Ungoats: 3']);
  expect(first.ways).toEqual([expect.stringMatching(/^To III/), 'To The Ossuary: Stairs down']);
});
