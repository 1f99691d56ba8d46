import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addLight, lightsOf } from '../../../src/characters/conditions/rules/lights';
import { Dungeon, Room } from '../../../src/dungeons/rooms/records';
import { RoomFind } from '../../../src/dungeons/rooms/records/crawl';
import { enterRoom, leaveDungeon } from '../../../src/dungeons/rooms/rules/crawl';
import { deleteDungeon, exitsOf, planOf } from '../../../src/dungeons/rooms/rules/dungeon';
import { changeMap } from '../../../src/dungeons/rooms/rules/map-changes';
import {
  type DrawReason,
  drawMeatgrinder,
  meatgrinderOf,
  restock,
} from '../../../src/dungeons/rooms/rules/meatgrinder';
import { findsIn, stockDungeon } from '../../../src/dungeons/rooms/rules/stock';
import { deal } from '../../../src/dungeons/rooms/rules/tarot/deal';
import { seededChance } from '../../../src/engine/chance';
import { MemoryStore } from '../../../src/engine/memory-store';
import { shuffleDecks } from '../../../src/tools/dice/rules/decks';

function dealt(seed = 'crawl') {
  const game = new MemoryStore(seededChance(seed));
  const { dungeon } = game.act(deal, { rooms: 21 });
  const draw = (name: string, reason: DrawReason = 'watch') => {
    game.act(shuffleDecks, 'major');
    const card = (names: readonly string[]) => names.findIndex((other) => other.startsWith(`${name} `));
    return game.act(drawMeatgrinder, { dungeon, reason }, { ...seededChance(seed), card }).text;
  };
  return { game, dungeon, draw };
}

test('the Weird is stocked once, with the loot that the book counts', () => {
  const { game, dungeon } = dealt();
  game.act(stockDungeon, dungeon);
  expect(
    ['Small Change', 'Treasure', 'Book'].map((name) => game.where(RoomFind, 'name', name).length),
  ).toEqual([6, 4, 2]);
  expect(() => game.act(stockDungeon, dungeon)).toThrow('No room is left');
  game.act(deleteDungeon, dungeon);
  expect(game.all(RoomFind)).toEqual([]);
});

test('entries are marked off until restocked, and torches never', () => {
  const { game, dungeon, draw } = dealt();
  expect(draw('VI', 'noise')).toContain('quiet');
  expect(draw('VI')).toContain('Slime');
  expect(draw('VI')).toContain('quiet');
  game.act(restock, dungeon);
  expect(draw('VI')).toContain('Slime');
  for (const name of ['Candle', 'Torch', 'Lantern'] as const) game.act(addLight, { name });
  draw('I');
  expect(draw('I', 'care')).toContain('A candle goes out');
  expect(lightsOf(game).map(({ flickers }) => flickers)).toEqual([0, 1, 2]);
});

test('moving passages leave the map whole', () => {
  fc.assert(
    fc.property(fc.string(), (seed) => {
      const { game, dungeon } = dealt(seed);
      const found = new Set(game.all(Room).slice(0, 1));
      for (const { id } of game.all(Room).slice(0, 5)) game.act(changeMap, { room: id, effect: 'shift' });
      const plan = planOf(game, game.get(Dungeon, dungeon));
      for (const room of found) for (const { to } of exitsOf(plan, room)) found.add(to);
      expect(found.size).toBe(21);
    }),
    { numRuns: 15, seed: 1 },
  );
});

test('creatures drawn before the party enters are in the room that it enters', () => {
  const { game, draw } = dealt();
  draw('XIX');
  const [spiders] = game.all(RoomFind);
  draw('I');
  const [room] = game.all(Room);
  game.act(enterRoom, { room: room.id });
  expect(findsIn(game, room).map(({ id }) => id)).toContain(spiders.id);
});

test('a draw ends when the party moves or leaves, but a teleport says where it led', () => {
  const { game, dungeon, draw } = dealt();
  const [first, second] = game.all(Room);
  const last = () => meatgrinderOf(game, dungeon).last;
  game.act(enterRoom, { room: first.id });
  draw('XV');
  expect(last().card).toBe(15);
  game.act(enterRoom, { room: second.id });
  expect(last()).toBeUndefined();
  draw('XII');
  game.act(changeMap, { room: second.id, effect: 'teleport' });
  expect(last().result).toMatch(/^Teleported to/);
  game.act(leaveDungeon, dungeon);
  expect(last()).toBeUndefined();
});

test('a passage that moves has a command word just when its new door takes one', () => {
  const { game, dungeon } = dealt();
  const doors = new Set();
  for (const { id } of [...game.all(Room), ...game.all(Room)]) {
    game.act(changeMap, { room: id, effect: 'shift' });
    const { ways } = planOf(game, game.get(Dungeon, dungeon));
    for (const { passage, pairing } of ways) expect(!!passage.word).toBe(!!pairing.commandWord);
    doors.add(ways.filter(({ passage }) => passage.word).length);
  }
  expect(doors.size).toBeGreaterThan(1);
});
