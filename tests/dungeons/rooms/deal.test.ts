import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Dungeon, Room } from '../../../src/dungeons/rooms/records';
import { deleteDungeon, exitsOf, planOf } from '../../../src/dungeons/rooms/rules/dungeon';
import { CARD } from '../../../src/dungeons/rooms/rules/footprint';
import { connect } from '../../../src/dungeons/rooms/rules/tarot/connect';
import { deal } from '../../../src/dungeons/rooms/rules/tarot/deal';
import { SPREADS, type Spread } from '../../../src/dungeons/rooms/rules/tarot/layouts';
import type { Point } from '../../../src/engine';
import { scriptedChance, seededChance } from '../../../src/engine/chance';
import { MemoryStore } from '../../../src/engine/memory-store';
import { range } from '../../../src/engine/numbers';

function dealt(rooms: number, chance = seededChance('deal'), spread: Spread = 'scatter') {
  const table = new MemoryStore(chance);
  const dungeon = table.get(Dungeon, table.act(deal, { rooms, spread }).dungeon);
  return { table, dungeon, plan: planOf(table, dungeon) };
}

const pairs = <T>(all: T[]) => all.flatMap((a, index) => all.slice(index + 1).map((b) => [a, b]));
const turn = (a: Point, b: Point, c: Point) =>
  Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
const near = (a: Point, b: Point, cards: number) =>
  Math.abs(a.x - b.x) <= CARD.width * cards && Math.abs(a.y - b.y) <= CARD.height * cards;

test.each(SPREADS.flatMap(([spread]) => range(1, 63).map((count) => [spread, count] as const)))(
  'a %s of %i is distinct, apart, connected and uncrossed',
  (spread, count) => {
    const property = fc.property(fc.nat(), (seed) => {
      const { plan } = dealt(count, seededChance(String(seed)), spread);
      const { rooms, ways } = plan;
      expect(rooms).toHaveLength(count);
      expect(new Set(rooms.map(({ card, copy }) => `${card}/${copy}`)).size).toBe(count);
      if (spread === 'loop' && count > 2)
        for (const room of rooms) expect(exitsOf(plan, room)).toHaveLength(2);
      expect(pairs(rooms).filter(([a, b]) => near(a, b, 1))).toEqual([]);

      const reached = new Set([rooms[0]]);
      for (const room of reached) for (const { to } of exitsOf(plan, room)) reached.add(to);
      expect(reached.size).toBe(count);
      expect(new Set(ways.map(({ from, to }) => [from.id, to.id].sort().join())).size).toBe(ways.length);

      const crossing = pairs(ways).filter(
        ([p, q]) =>
          turn(p.from, p.to, q.from) * turn(p.from, p.to, q.to) < 0 &&
          turn(q.from, q.to, p.from) * turn(q.from, q.to, p.to) < 0,
      );
      expect(crossing).toEqual([]);

      const throughCards = ways.filter(({ from, to }) =>
        range(0, 50).some((step) => {
          const at = { x: from.x + ((to.x - from.x) * step) / 50, y: from.y + ((to.y - from.y) * step) / 50 };
          return rooms.some((room) => room !== from && room !== to && near(at, room, 0.5));
        }),
      );
      expect(throughCards).toEqual([]);
    });
    fc.assert(property, { seed: count, numRuns: spread !== 'scatter' ? 1 : count > 21 ? 4 : 60 });
  },
);

test('cards in one line are joined in order', () => {
  const line = [0, 200, 100].map((x) => ({ x, y: 0 }));
  const joined = connect(line, seededChance('line')).map(([a, b]) => a.x + b.x);
  expect(joined.sort()).toEqual([100, 300]);
});

test('real cards decide the rooms, and nobody is asked for the name’s dice', () => {
  const drawn = ['XI Justice', 'VIII Strength'];
  const card = (names: readonly string[]) => names.indexOf(drawn.shift() as string);
  const { dungeon, plan } = dealt(2, { ...scriptedChance([1, 2]), card, fraction: () => 0 });
  expect(plan.rooms).toMatchObject([
    { card: 11, reversed: false },
    { card: 8, reversed: true },
  ]);
  expect(plan.ways.map(({ pairing }) => pairing.name)).toEqual(['Portcullis']);
  expect(dungeon.name).toBe('The Drowned Orrery');
});

test.each([0, 64, 2.5, Number.NaN])('%d rooms are refused', (rooms) => {
  expect(() => dealt(rooms)).toThrow('from 1 to 63 rooms');
});

test('a second deal leaves the first, and deleting it leaves nothing behind', () => {
  const { table } = dealt(5);
  const before = new Map(table.records);
  const { dungeon } = table.act(deal, { rooms: 7 });
  expect(table.all(Room)).toHaveLength(12);
  table.act(deleteDungeon, dungeon);
  expect(table.records).toEqual(before);
});

function cardLabels(rooms: number, spread: Spread) {
  const labels: string[] = [];
  dealt(rooms, { ...seededChance('labels'), card: (_, label) => labels.push(label) * 0 }, spread);
  return labels;
}

test('each card is asked for by where it lies', () => {
  expect(cardLabels(3, 'grid')).toEqual([
    'Room 1: row 1 of 2, card 1 from the left',
    'Room 2: row 1 of 2, card 2 from the left',
    'Room 3: row 2 of 2',
  ]);
  for (const [spread] of SPREADS)
    for (const rooms of [5, 9, 21])
      expect(new Set(cardLabels(rooms, spread).map((label) => label.split(': ')[1])).size).toBe(rooms);
});
