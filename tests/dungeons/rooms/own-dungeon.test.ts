import { expect, test } from 'vitest';
import { Dungeon, Passage, Room } from '../../../src/dungeons/rooms/records';
import { playersChart } from '../../../src/dungeons/rooms/rules/chart';
import { enterRoom } from '../../../src/dungeons/rooms/rules/crawl';
import { exitsOf, planOf } from '../../../src/dungeons/rooms/rules/dungeon';
import { changePassage, removeRoom } from '../../../src/dungeons/rooms/rules/edit';
import { roomKeyOf } from '../../../src/dungeons/rooms/rules/key';
import {
  addOwnRoom,
  rollDepthsRoom,
  rollRealmRoom,
  startDungeon,
  turnPassage,
} from '../../../src/dungeons/rooms/rules/own-dungeon';
import { exploredCircles, freeSpot, paperOf } from '../../../src/dungeons/rooms/rules/paper';
import { exitText } from '../../../src/dungeons/rooms/rules/passages';
import { vaultPages } from '../../../src/dungeons/rooms/rules/vault-pages';
import { warningsOf } from '../../../src/dungeons/rooms/rules/warnings';
import { edit } from '../../../src/engine/action';
import { seededChance } from '../../../src/engine/chance';
import { MemoryStore } from '../../../src/engine/memory-store';
import { builtInTables as tables } from '../../../src/tools';

function drawn() {
  const game = new MemoryStore(seededChance('own'));
  const { dungeon } = game.act(startDungeon, { name: 'Cellars' });
  const [stair, vault] = ['Stair', 'Vault'].map(
    (name, at) =>
      game.act(addOwnRoom, { dungeon, x: at * 100, y: 0, name, text: 'SECRET', notes: '**SECRET**' }).room,
  );
  const record = () => game.get(Dungeon, dungeon);
  return { game, dungeon, stair, vault, record, plan: () => planOf(game, record()) };
}

test('the players get the names of the rooms entered, and nothing else that was written', () => {
  const { game, stair, record } = drawn();
  game.act(changePassage, { id: game.all(Passage)[0].id, style: 'locked' });
  game.act(enterRoom, { room: stair });
  const chart = playersChart(game, record());
  expect(chart.chambers).toMatchObject([{ numeral: '1', name: 'Stair' }]);
  expect(JSON.stringify(chart)).not.toMatch(/SECRET|Vault|Locked/);
  expect(exploredCircles(game, record())).toEqual([{ x: 0, y: 0, radius: 45 }]);
});

test('the players’ chart has the picture only once the GM shows it whole', () => {
  const { game, dungeon, record } = drawn();
  const picture = { hash: 'a'.repeat(64), width: 800, height: 600 };
  game.act(edit(Dungeon, dungeon, { picture }, 'Set'), undefined);
  expect(playersChart(game, record())).not.toHaveProperty('picture');
  game.act(edit(Dungeon, dungeon, { pictureShown: true }, 'Showed'), undefined);
  expect(playersChart(game, record()).picture).toEqual(picture);
});

test('a one-way door opens from one end, and can be turned round', () => {
  const { game, plan } = drawn();
  const [{ id }] = game.all(Passage);
  game.act(changePassage, { id, style: 'one-way' });
  expect(exitText(exitsOf(plan(), plan().rooms[0])[0])).toBe('One-way door, latched on this side');
  expect(warningsOf(plan())).toEqual([]);
  game.act(turnPassage, id);
  expect(warningsOf(plan())).toMatchObject([{ text: 'The way into 2 is latched' }]);
});

test('a roll replaces the description, and keeps a typed name and notes', () => {
  const { game, stair, plan } = drawn();
  game.act(rollRealmRoom, stair);
  const { card } = game.get(Room, stair);
  const kept = { title: '1 · Stair', notes: 'SECRET' };
  expect(roomKeyOf(game, plan())[0]).toMatchObject({ ...kept, text: plan().realm.rooms[card - 1].text });
  game.act(rollDepthsRoom, { id: stair, tables });
  expect(roomKeyOf(game, plan())[0]).toMatchObject({
    ...kept,
    text: expect.stringMatching(/^(Discovery|Danger|Empty)/),
    stock: [],
  });
});

test('the button finds room for 63 rooms, and no more are taken', () => {
  const { game, dungeon, stair, vault, record, plan } = drawn();
  for (const room of [stair, vault]) game.act(removeRoom, room);
  const add = () => game.act(addOwnRoom, { dungeon, ...freeSpot(paperOf(record()), plan().rooms) });
  for (let room = 0; room < 63; room++) add();
  expect(plan().rooms.at(-1).number).toBe(63);
  expect(warningsOf(plan())).toEqual([]);
  expect(add).toThrow('at most 63 rooms');
});

test('of two rooms with one number, the newer takes the next', () => {
  const { game, vault } = drawn();
  game.act((draft) => {
    Room.repairLinks(draft, draft.update(Room, vault, { number: 1 }));
    return { text: 'Merged' };
  }, undefined);
  expect(game.all(Room).map(({ number }) => number)).toEqual([1, 2]);
});

test('the vault has a page for the dungeon and for each room, linked by their exits', () => {
  const [dungeon, stair, vault] = vaultPages(drawn().game, tables);
  expect([dungeon.title, stair.title]).toEqual(['Cellars', '1 · Stair (Cellars)']);
  expect(stair.sections.at(-1).list).toEqual([`2 · @[Vault](${vault.key}): Open passage`]);
});
