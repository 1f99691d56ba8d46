import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Area, Depths } from '../../../src/dungeons/depths/records';
import {
  addFinds,
  nameArea,
  removeFind,
  reviseFind,
  setAreaTheme,
} from '../../../src/dungeons/depths/rules/area';
import { areaKeyOf, chartOf } from '../../../src/dungeons/depths/rules/chart';
import {
  deleteDungeon,
  dungeonIn,
  reviseFoundation,
  rollDungeon,
} from '../../../src/dungeons/depths/rules/dungeon';
import { enterArea, reviseArea, seeWhatTheyFind } from '../../../src/dungeons/depths/rules/explore';
import { foundUniqueNames } from '../../../src/dungeons/depths/rules/lists';
import { areasOf, isExplored, themesOf } from '../../../src/dungeons/depths/rules/progress';
import { edit } from '../../../src/engine/action';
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

test('a new roll of an area replaces its rolled finds, and keeps those added or typed over', () => {
  const { game, find } = lair();
  const { id } = find(3);
  const finds = () => game.get(Area, id).finds.map(promptOf);
  const pick = (total: number) => game.act(reviseArea, { id, tables, revision: { how: 'pick', total } });
  game.act(reviseFind, { id, tables, path: [0], revision: { how: 'type', text: 'A brass key' } });
  game.act(removeFind, { id, index: 1 });
  game.act(addFinds, { id, tables, find: 'danger' });
  const own = finds();
  pick(2);
  expect(finds().slice(1)).toEqual(own);
  pick(1);
  expect(finds()).toEqual(own);
});

test('a find that was added before finds were marked is kept too', () => {
  const { game, find } = lair();
  const { id, finds } = find(2);
  const added = { ...finds[0], text: 'A second danger' };
  game.act(edit(Area, id, { finds: [...finds, added] }, 'Added'), undefined);
  game.act(reviseArea, { id, tables, revision: { how: 'pick', total: 1 } });
  expect(game.get(Area, id).finds).toMatchObject([added]);
});

test('the players’ map has names, passages and the party, and the GM’s key has the rest', () => {
  const { game, id, find } = lair();
  const [first, second] = [find(6, 1, 3), find(11)];
  game.act(edit(Area, first.id, { note: 'The floor is false' }, 'Noted'), undefined);
  const dungeon = game.get(Depths, id);
  expect(chartOf(game, dungeon, false)).toEqual([
    { number: 1, name: first.name, x: 0, y: 0, party: false, unique: false },
    {
      number: 2,
      name: second.name,
      x: second.x,
      y: second.y,
      from: { x: 0, y: 0 },
      party: true,
      unique: false,
    },
  ]);
  expect(chartOf(game, dungeon, true)[1].unique).toBe(true);
  expect(areaKeyOf(game, dungeon)[1]).toEqual({
    title: `1. ${first.name}`,
    text: 'Common',
    stock: ['Discovery: Signs of battle'],
    notes: 'The floor is false',
    ways: [`To 2. ${second.name}`],
  });
});
