import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addLight, lightsOf } from '../../../src/characters/conditions/rules/lights';
import { Dungeon, Room } from '../../../src/dungeons/tarot/records';
import { RoomFind } from '../../../src/dungeons/tarot/records/crawl';
import { deal } from '../../../src/dungeons/tarot/rules/deal';
import { deleteDungeon, exitsOf, planOf } from '../../../src/dungeons/tarot/rules/dungeon';
import { changeMap } from '../../../src/dungeons/tarot/rules/map-changes';
import { type DrawReason, drawMeatgrinder, restock } from '../../../src/dungeons/tarot/rules/meatgrinder';
import { stockDungeon } from '../../../src/dungeons/tarot/rules/stock';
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
