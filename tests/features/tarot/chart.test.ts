import { expect, test } from 'vitest';
import { seededChance } from '../../../src/engine/chance';
import { Scratch } from '../../../src/engine/scratch';
import { Dungeon, Room } from '../../../src/features/tarot/records';
import { playersChart, STUB } from '../../../src/features/tarot/rules/chart';
import { deal } from '../../../src/features/tarot/rules/deal';

test('from any one room, the players get that room and stubs, and no far bar', () => {
  const table = new Scratch(seededChance('chart'));
  const dungeon = table.get(Dungeon, table.act(deal, { rooms: 21 }).dungeon);
  for (const { id, card, x, y } of table.where(Room, 'dungeon', dungeon.id)) {
    const { chambers, corridors } = playersChart(table, { ...dungeon, party: id });
    expect(chambers).toEqual([
      { card, x, y, numeral: expect.any(String), name: expect.any(String), marks: ['party'] },
    ]);
    expect(corridors).not.toEqual([]);
    for (const { to, shut } of corridors) {
      expect(Math.abs(Math.hypot(to.x - x, to.y - y) - STUB)).toBeLessThan(1);
      expect(shut).not.toBe('to');
    }
  }
});
