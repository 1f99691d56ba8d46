import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Depths } from '../../../src/dungeons/depths/records';
import { nameArea, setAreaTheme } from '../../../src/dungeons/depths/rules/area';
import {
  deleteDungeon,
  dungeonIn,
  reviseFoundation,
  rollDungeon,
} from '../../../src/dungeons/depths/rules/dungeon';
import { enterArea, reviseArea, seeWhatTheyFind } from '../../../src/dungeons/depths/rules/explore';
import { foundUniqueNames } from '../../../src/dungeons/depths/rules/lists';
import { areasOf, isExplored, themesOf } from '../../../src/dungeons/depths/rules/progress';
import { scriptedChance, seededChance } from '../../../src/engine/chance';
import { MemoryStore } from '../../../src/engine/memory-store';
import { promptOf } from '../../../src/engine/tables/prompt';
import { textOf } from '../../../src/engine/tables/result';
import { Roller } from '../../../src/engine/tables/roller';
import { builtInTables as tables } from '../../../src/tools/tables/rules/registry';

const dice = (...faces: number[]) => scriptedChance(faces, seededChance('rest'));

/** The demon's lair of page 59. The book rolls no ruination; here it is a 1. */
function lair() {
  const game = new MemoryStore();
  const { id } = game.act(rollDungeon, { tables }, dice(2, 6, 12, 1, 1, 10, 1, 6, 12, 1, 10));
  const find = (...faces: number[]) => {
    game.act(seeWhatTheyFind, { id, tables }, dice(...faces));
    return areasOf(game, id).at(-1);
  };
  const marks = () => themesOf(game, id).reduce((sum, { marked }) => sum + marked, 0);
  return { game, id, find, marks };
}

test('the book’s example: a huge demon’s lair, and signs of battle in its first cavern', () => {
  const { game, id, find, marks } = lair();
  const { foundation, areaLimit } = game.get(Depths, id);
  expect(foundation.children.slice(0, 3).map(textOf)).toEqual(['demigod/demon', 'lair/den/hideout', 'huge']);
  expect(areaLimit).toBe(24);
  expect(themesOf(game, id).map(({ line, boxes }) => [textOf(line), boxes])).toEqual([
    ['scheming evil', 5],
    ['impending disaster', 5],
    ['tricks and traps', 5],
  ]);
  const area = find(6, 1, 3);
  expect([area.unique, area.theme, marks()]).toEqual([false, undefined, 0]);
  expect(area.finds.map(promptOf)).toEqual(['Signs of battle']);
  game.act(nameArea, { id: area.id, name: 'Cavern' });
  expect(game.get(Depths, id).common).toContain('Cavern');
});

test('fifteen themed areas exhaust three themes of five, and later areas have no theme', () => {
  const { game, id, find } = lair();
  for (let found = 0; found < 15; found++) {
    expect(isExplored(game, id)).toBe(false);
    find(12);
  }
  expect(isExplored(game, id)).toBe(true);
  expect(find(12).theme).toBeUndefined();
  for (let found = 16; found < 24; found++) expect(find(12).unique).toBe(true);
  expect(find(12).unique).toBe(false);
});

test('changing an area gives back its box and its unique name', () => {
  const { game, id, find, marks } = lair();
  const [first, second] = [find(10), find(10)];
  expect(() => game.act(nameArea, { id: second.id, name: first.name })).toThrow(/found already/);
  game.act(reviseArea, { id: first.id, tables, revision: { how: 'pick', total: 1 } });
  expect([marks(), foundUniqueNames(game, id)]).toEqual([1, [second.name]]);
  game.act(setAreaTheme, { id: second.id });
  expect(marks()).toBe(0);
});

test('a new size sets themes, countdowns and the limit; deleting leaves nothing', () => {
  const { game, id, find } = lair();
  game.act(reviseFoundation, { id, tables, path: [2], revision: { how: 'pick', total: 1 } });
  expect(themesOf(game, id).map(({ boxes }) => boxes)).toEqual([2, 2]);
  expect(game.get(Depths, id).areaLimit).toBe(6);
  find(7);
  game.act(deleteDungeon, id);
  expect(game.records.size).toBe(0);
});

test('a Discovery that is a dungeon keeps what was rolled', () => {
  const roller = new Roller(tables, seededChance('discoveries'));
  const rolled = Array.from({ length: 500 }, () => dungeonIn(roller.roll('wilds/discovery'))).find(Boolean);
  const game = new MemoryStore();
  expect(game.get(Depths, game.act(rollDungeon, { tables, rolled }).id).foundation).toEqual(rolled);
});

test('exploring always ends, and never repeats a unique area or a square of the map', () => {
  fc.assert(
    fc.property(fc.string(), fc.nat(), (seed, back) => {
      const game = new MemoryStore(seededChance(seed));
      const { id } = game.act(rollDungeon, { tables });
      // The limit on areas refuses, and so fails this, if it does not end.
      while (!isExplored(game, id)) {
        game.act(seeWhatTheyFind, { id, tables });
        const found = areasOf(game, id);
        if (found.length % 3 === 0) game.act(enterArea, found[back % found.length].id);
      }
      const [areas, unique] = [areasOf(game, id), foundUniqueNames(game, id)];
      expect(new Set(unique).size).toBe(unique.length);
      expect(unique.length).toBeLessThanOrEqual(game.get(Depths, id).areaLimit);
      expect(new Set(areas.map(({ x, y }) => `${x},${y}`)).size).toBe(areas.length);
      for (const theme of themesOf(game, id))
        expect(areas.filter((area) => area.theme === theme.id)).toHaveLength(theme.boxes);
    }),
    { seed: 6, numRuns: 40 },
  );
});
