import { expect, test } from 'vitest';
import { seededChance } from '../../../src/engine/chance';
import { Scratch } from '../../../src/engine/scratch';
import { Dungeon, Passage, Room } from '../../../src/features/tarot/records';
import { deal } from '../../../src/features/tarot/rules/deal';
import { planOf } from '../../../src/features/tarot/rules/dungeon';
import {
  addRoom,
  changePassage,
  cutPassage,
  moveRoom,
  removeRoom,
  reverseRoom,
  swapRooms,
} from '../../../src/features/tarot/rules/edit';
import { warningsOf } from '../../../src/features/tarot/rules/warnings';

/** Two joined rooms. A negative value is a reversed card. */
function pair(...cards: number[]) {
  const table = new Scratch(seededChance('edit'));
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
