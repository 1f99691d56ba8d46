import { expect, test } from 'vitest';
import { encounterFrom } from '../../../src/characters/bestiary/rules/creatures';
import { BOOK_ENTRIES } from '../../../src/characters/bestiary/rules/entries';
import { saveMonster } from '../../../src/characters/bestiary/rules/maker';
import { addMonsterToFight } from '../../../src/characters/bestiary/rules/number-appearing';
import { nearestMonster } from '../../../src/characters/bestiary/rules/suggestions';
import { setFoeCount } from '../../../src/characters/fight/rules/foes';
import { Foe, FoeGroup } from '../../../src/characters/party/records';
import { KUYAMA_SUGGESTIONS, SUGGESTIONS } from '../../../src/content/rushlight/bestiary/suggestions';
import { ABBEY } from '../../../src/content/rushlight/realms/abbey';
import { WEIRD } from '../../../src/content/undercroft/realms/weird';
import { scriptedChance } from '../../../src/engine/chance';
import { MemoryStore } from '../../../src/engine/memory-store';
import { Roller } from '../../../src/engine/tables/roller';
import { builtInTables } from '../../../src/tools/tables/rules/registry';

const met = (source, game = new MemoryStore()) => encounterFrom(game, source, builtInTables);
const roller = (faces: number[]) => new Roller(builtInTables, scriptedChance(faces));
const rolled = (table: string, ...faces: number[]) => met({ result: roller(faces).roll(table) });

test('every suggestion names a book monster that has figures, and is the one found', () => {
  for (const [lender, names] of Object.entries(SUGGESTIONS)) {
    expect(BOOK_ENTRIES.find(({ id }) => id === lender)?.monster.hp, lender).toBeGreaterThan(0);
    for (const name of names) expect(nearestMonster(name)?.name, name).toBe(lender);
  }
});

test('every room and event that has creatures has a suggestion', () => {
  const names = [WEIRD, ABBEY].flatMap(({ rooms, events }) =>
    [...rooms, ...events].flatMap(({ creatures }) => creatures?.name ?? []),
  );
  expect(names).toEqual(expect.arrayContaining(['Mimics', 'Abbess', 'Cave Hulk', 'Wax Saint']));
  expect(names.filter((name) => !nearestMonster(name))).toEqual([]);
});

test('every creature in a row of the Fates or the Depths has a suggestion', () => {
  const names = [...builtInTables.values()]
    .filter(({ id }) => /^wilds\/(creature|danger\/entity|dungeon\/danger\/entity)/.test(id))
    .flatMap(({ rows }) => rows.map(({ says, text }) => says ?? text))
    // A row with a slot is named by the table that it leads to.
    .filter((text) => !text.includes('{'))
    .flatMap(
      (text) =>
        /<(.*)>/
          .exec(text)?.[1]
          .split('|')
          .map((one) => text.replace(/<.*>/, one)) ?? text,
    );
  expect(names).toEqual(expect.arrayContaining(['louse', 'cat-person', 'lesser horror', 'a dark god']));
  expect(names.filter((name) => !nearestMonster(name))).toEqual([]);
});

test('a creature that the book has is used as printed, and any other is marked as our suggestion', () => {
  // Undead, banshee.
  expect(rolled('wilds/danger/entity', 1, 9)).toMatchObject({
    suggested: undefined,
    monster: { name: 'Banshee', hp: 16, attack: 'Scream' },
  });
  expect(rolled('wilds/dungeon/danger/entity', 4)).toMatchObject({
    suggested: 'Knight',
    monster: { name: 'Warlord', hp: 12, armor: 4, moves: [] },
  });
  // Legendary, Rare + Huge, slime: a Black Pudding is not huge.
  expect(rolled('wilds/creature/monster', 12, 7, 1)?.suggested).toBe('the Monster Maker');
  expect(met({ name: 'Snarks' })?.suggested).toBe('the Monster Maker');
  expect(rolled('wilds/details/size', 1)).toBeUndefined();
});

test('a rolled number appearing is kept', () => {
  // A human, in a Group of 3 + 2.
  const dice = roller([5, 5, 3]);
  const result = dice.revise(dice.roll('wilds/creature'), [], { how: 'detail', key: 'number' });
  expect(met({ result })).toMatchObject({
    count: 5,
    suggested: 'Bandit',
    monster: { tags: ['Group', 'Intelligent', 'Organized'] },
  });
});

test('a realm’s table gives its creatures and their number', () => {
  expect(rolled('undercroft/weird/meatgrinder', 18)).toMatchObject({
    count: 3,
    monster: { name: 'Triplets' },
  });
  expect(rolled('undercroft/weird/meatgrinder', 7)).toBeUndefined();
});

test('Kuyama’s events give their creatures', () => {
  for (const [name, lender] of Object.entries(KUYAMA_SUGGESTIONS))
    expect(nearestMonster(name)?.name).toBe(lender);
  expect(rolled('kuyama/coast-shrouded', 3, 2)).toMatchObject({
    count: 2,
    suggested: 'Crocodilian',
    monster: { name: 'Slipper shark' },
  });
  expect(rolled('kuyama/coast-shrouded', 5)).toBeUndefined();
});

test('a typed result names a monster of the bestiary, and the GM’s own comes first', () => {
  const dice = roller([1, 1]);
  const danger = dice.roll('wilds/dungeon/danger');
  const typed = (text: string) => met({ result: dice.revise(danger, [], { how: 'type', text }) });
  expect(typed('On 2 rafts, 7 goblins')).toMatchObject({ count: 7, monster: { name: 'Goblin', hp: 3 } });
  expect(typed('An angry goblin')?.count).toBe(1);
  expect(typed('A dozen goblins')?.count).toBeUndefined();
  expect(typed('A loose flagstone')).toBeUndefined();
  const game = new MemoryStore();
  game.act(saveMonster, { name: 'Ungoat', moreHp: 1 });
  expect(met({ name: 'Ungoats' }, game)?.monster).toMatchObject({ name: 'Ungoat', hp: 7 });
});

test('the number in the fight can be changed', () => {
  const game = new MemoryStore();
  game.act(addMonsterToFight, met({ name: 'Goblins' }), scriptedChance([1, 2, 3, 4]));
  const { id } = game.all(FoeGroup)[0];
  game.act(setFoeCount, { id, count: 2 });
  game.act(setFoeCount, { id, count: 3 });
  expect(game.all(Foe).map(({ number }) => number)).toEqual([1, 2, 3]);
  expect(() => game.act(setFoeCount, { id, count: 101 })).toThrow('at most 100');
  expect(() => game.act(setFoeCount, { id, count: 0 })).toThrow('at least one');
});
