import { expect, test } from 'vitest';
import { Dungeon, Passage, Room } from '../../../src/dungeons/rooms/records';
import { gmChart, playersChart, STUB } from '../../../src/dungeons/rooms/rules/chart';
import { enterRoom } from '../../../src/dungeons/rooms/rules/crawl';
import { changePassage } from '../../../src/dungeons/rooms/rules/edit';
import { deal } from '../../../src/dungeons/rooms/rules/tarot/deal';
import { edit } from '../../../src/engine/action';
import { seededChance } from '../../../src/engine/chance';
import { MemoryStore } from '../../../src/engine/memory-store';
import { mapsOf } from '../../../src/sync/exchange/rules/player-view';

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

test('the players’ map names a passage only once it is opened', () => {
  const table = new MemoryStore(seededChance('chart'));
  const { dungeon: id } = table.act(deal, { rooms: 2 });
  const [{ id: passage, from, to }] = table.all(Passage);
  const corridor = () => playersChart(table, table.get(Dungeon, id)).corridors[0];
  table.act(enterRoom, { room: from });
  for (let override = 0; override < 10; override++) {
    table.act(changePassage, { id: passage, override });
    expect(['Door', 'Unexplored way']).toContain(corridor().name);
    expect(corridor().width).not.toBe('none');
  }
  table.act(enterRoom, { room: to, by: passage });
  expect(corridor()).toMatchObject({ name: 'Portal', width: 'none' });
});

test('a hidden passage is on the GM’s map alone, and in no hand-over, until the party takes it', () => {
  const table = new MemoryStore(seededChance('chart'));
  const { dungeon: id } = table.act(deal, { rooms: 2 });
  const [{ id: passage, from, to }] = table.all(Passage);
  const handedOver = () => mapsOf(table).dungeons[0].chart.corridors;
  table.act(edit(Passage, passage, { hidden: true }, 'Hid'), undefined);
  for (const room of [from, to]) table.act(enterRoom, { room });
  expect(gmChart(table, table.get(Dungeon, id)).corridors).toMatchObject([{ hidden: true }]);
  expect(playersChart(table, table.get(Dungeon, id)).corridors).toEqual([]);
  expect(handedOver()).toEqual([]);
  table.act(enterRoom, { room: from, by: passage });
  expect(handedOver()).toHaveLength(1);
});
