import * as v from 'valibot';
import { expect, test } from 'vitest';
import { BOOK_ENTRIES } from '../../../src/characters/bestiary/rules/entries';
import { copyOf, saveMonster, statsFrom } from '../../../src/characters/bestiary/rules/maker';
import { opponentFrom } from '../../../src/characters/bestiary/rules/suggestions';
import { DW_MONSTERS, MONSTER_SETTINGS } from '../../../src/content/dungeon-world/monsters/settings';
import { hasFigures, MonsterStats, parseNotation } from '../../../src/engine';
import { MemoryStore } from '../../../src/engine/memory-store';

const named = (name: string) => DW_MONSTERS.find((monster) => monster.name === name);

test('the nine settings hold 154 monsters, and no two in the bestiary share a name', () => {
  expect(Object.fromEntries(MONSTER_SETTINGS.map(({ name, monsters }) => [name, monsters.length]))).toEqual({
    'Cavern Dwellers': 19,
    'Swamp Denizens': 20,
    'Undead Legions': 18,
    'Dark Woods': 18,
    'Ravenous Hordes': 19,
    'Twisted Experiments': 15,
    'Lower Depths': 13,
    'Planar Powers': 14,
    'Folk of the Realm': 18,
  });
  expect(DW_MONSTERS).toHaveLength(154);
  expect(new Set(BOOK_ENTRIES.map(({ id }) => id)).size).toBe(BOOK_ENTRIES.length);
});

test.each([
  ['Goblin', 3, 1, '1d6', 'close, reach', 'Horde, Small, Intelligent, Organized'],
  ['Dragon', 16, 5, 'b[2d12]+5', 'reach, messy, 4 piercing', 'Solitary, Huge, Terrifying, Cautious, Hoarder'],
  ['Cloaker', 12, 1, '1d10', 'close, ignores armor', 'Solitary, Stealthy'],
  ['Cave Rat', 7, 1, '1d6', 'close, messy, 1 piercing', 'Horde, Small'],
  ['Rot Grub', 3, 0, '1d6-2', 'hand', 'Horde, Tiny'],
  ['Will-o-wisp', 12, 0, 'w[2d8]-2', 'near', 'Solitary, Tiny, Magical'],
  ['Dryad', 12, 2, 'w[2d8]', 'close', 'Solitary, Magical, Intelligent, Devious'],
  ['Earth Elemental', 27, 4, '1d10+5', 'reach, forceful', 'Solitary, Huge'],
])('%s has %i HP, %i armor and deals %s', (name, hp, armor, damage, attackTags, tags) => {
  expect(named(name)).toMatchObject({
    hp,
    armor,
    damage,
    attackTags: attackTags.split(', '),
    tags: tags.split(', '),
  });
});

test('twelve have no figures, and each borrows a book monster’s', () => {
  const without = DW_MONSTERS.filter((monster) => !hasFigures(monster));
  expect(without.map(({ name }) => name).join(', ')).toBe(
    'Concept Elemental, The Tarrasque, Word Demon, Acolyte, Fool, Hedge Wizard, High Priest, Merchant, Noble, Peasant, Spy, Tinkerer',
  );
  for (const monster of without) expect(named(opponentFrom(monster).suggested)?.hp).toBeGreaterThan(0);
  expect(opponentFrom(named('Peasant'))).toMatchObject({
    suggested: 'Bandit',
    monster: { name: 'Peasant', tags: [], hp: 3, armor: 1, damage: '1d6', instinct: 'To get by' },
  });
});

test('each is a whole stat block, and its copy is the same', () => {
  for (const printed of DW_MONSTERS) {
    const { monster } = opponentFrom(printed);
    v.parse(MonsterStats, monster);
    parseNotation(monster.damage);
    expect(monster.description && monster.instinct && monster.moves[0], monster.name).toBeTruthy();
    expect(statsFrom(copyOf(monster))).toEqual(monster);
  }
});

test('a copy refuses damage that cannot be rolled', () => {
  const copy = (damage: string) => () =>
    new MemoryStore().act(saveMonster, copyOf({ ...opponentFrom(named('Ogre')).monster, damage }));
  expect(copy('2d6')).not.toThrow();
  expect(copy('lots')).toThrow();
});
