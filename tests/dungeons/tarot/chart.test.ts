import { expect, test } from 'vitest';
import { Dungeon, Room } from '../../../src/dungeons/tarot/records';
import { playersChart, STUB } from '../../../src/dungeons/tarot/rules/chart';
import { deal } from '../../../src/dungeons/tarot/rules/deal';
import { seededChance } from '../../../src/engine/chance';
import { MemoryStore } from '../../../src/engine/memory-store';

test('from any one room, the players get that room and stubs, and no far bar', () => {
  const table = new MemoryStore(seededChance('chart'));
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
