import { expect, test } from 'vitest';
import { deleteDungeon } from '../../../src/dungeons/rooms/rules/dungeon';
import { copyRealm, deleteRealm, editEntry, startRealm } from '../../../src/dungeons/rooms/rules/realm-edits';
import { realmOf } from '../../../src/dungeons/rooms/rules/rooms';
import { deal } from '../../../src/dungeons/rooms/rules/tarot/deal';
import { MemoryStore } from '../../../src/engine/memory-store';

test.each(['weird', 'abbey'])('a copy of %s is whole, and is edited alone', (id) => {
  const game = new MemoryStore();
  const { realm } = game.act(copyRealm, id);
  const { rooms, pairings, events } = realmOf(game, { realm: id });
  expect([rooms.length, pairings.length, events.length]).toEqual([21, 10, 21]);
  expect(realmOf(game, { realm })).toMatchObject({ rooms, pairings, events });
  game.act(editEntry, { realm, part: 'rooms', at: 2, patch: { name: 'Well' } });
  expect(realmOf(game, { realm }).rooms[2].name).toBe('Well');
  expect(realmOf(game, { realm }).events).toEqual(events);
});

test('a blank realm plays, and cannot be deleted from under its dungeon', () => {
  const game = new MemoryStore();
  const { realm } = game.act(startRealm, undefined);
  const { dungeon } = game.act(deal, { rooms: 21, realm });
  expect(realmOf(game, { realm }).rooms[20].name).toBe('Empty room');
  expect(() => game.act(deleteRealm, realm)).toThrow(game.records.get(dungeon).name);
  game.act(editEntry, { realm, part: 'events', at: 11, patch: { effect: 'shift' } });
  game.act(deleteDungeon, dungeon);
  game.act(deleteRealm, realm);
  expect([...game.records.keys()]).toEqual([]);
});

test.each(['weird', 'abbey'])('%s has one command-word door', (realm) => {
  const doors = realmOf(new MemoryStore(), { realm }).pairings.filter(({ commandWord }) => commandWord);
  expect(doors.map(({ between }) => between)).toEqual([['reversed odd', 'reversed even']]);
});
