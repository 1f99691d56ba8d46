import { expect, test } from 'vitest';
import { rollDungeon } from '../../../src/dungeons/depths/rules/dungeon';
import { seeWhatTheyFind } from '../../../src/dungeons/depths/rules/explore';
import { occupiedDungeons } from '../../../src/dungeons/position/records/position';
import { Room } from '../../../src/dungeons/rooms/records';
import { enterRoom, leaveDungeon } from '../../../src/dungeons/rooms/rules/crawl';
import { deal } from '../../../src/dungeons/rooms/rules/tarot/deal';
import { MemoryStore } from '../../../src/engine/memory-store';
import { mergeLate } from '../../../src/engine/merge/undo';
import { acceptSharedContent, sharedContentOf } from '../../../src/sync/exchange/rules/shared-content';
import { builtInTables as tables } from '../../../src/tools/tables/rules/registry';

function threeDungeons() {
  const game = new MemoryStore();
  const [upper, lower] = [1, 2].map(() => game.act(deal, { rooms: 3 }).dungeon);
  const depths = game.act(rollDungeon, { tables }).id;
  const enter = (id: string) =>
    id === depths
      ? game.act(seeWhatTheyFind, { id, tables })
      : game.act(enterRoom, { room: game.where(Room, 'dungeon', id)[0].id });
  return { game, upper, lower, depths, enter, inside: () => occupiedDungeons(game).map(({ id }) => id) };
}

test('entering a dungeon of either kind leaves the last, and Undo goes back', () => {
  const { game, upper, lower, depths, enter, inside } = threeDungeons();
  for (const id of [upper, lower, depths, upper]) {
    enter(id);
    expect(inside()).toEqual([id]);
  }
  game.act(leaveDungeon, upper);
  expect(inside()).toEqual([]);
  game.undo();
  game.undo();
  expect(inside()).toEqual([depths]);
});

test.each([
  ['upper', 'depths'],
  ['depths', 'upper'],
])('a merge of entering %s with entering %s leaves the party in the newer', (theirs, ours) => {
  const table = threeDungeons();
  const { game, enter } = table;
  enter(table[theirs]);
  const { changes } = game;
  game.undo();
  enter(table[ours]);
  game.act((draft) => {
    mergeLate(draft, 'late', changes, ['Ours', 'Theirs']);
    return { text: 'Merged' };
  }, undefined);
  expect(table.inside()).toEqual([table.depths]);
});

test('a dungeon that is received does not take the party from where it is', () => {
  const [sender, receiver] = [threeDungeons(), threeDungeons()];
  sender.enter(sender.depths);
  receiver.enter(receiver.upper);
  receiver.game.act(acceptSharedContent, sharedContentOf(sender.game, sender.depths));
  expect(receiver.inside()).toEqual([receiver.upper]);
});
