import fc from 'fast-check';
import { expect, test } from 'vitest';
import { choicesFromResult, creatureIn } from '../../../src/characters/bestiary/rules/from-result';
import { DEFAULT_CHOICES, statsFrom, withOption } from '../../../src/characters/bestiary/rules/maker';
import { addMonsterToFight } from '../../../src/characters/bestiary/rules/number-appearing';
import { Foe } from '../../../src/characters/party/records';
import { OPTIONS } from '../../../src/content/perilous-wilds/bestiary/options';
import { scriptedChance } from '../../../src/engine/chance';
import { MemoryStore } from '../../../src/engine/memory-store';
import { Roller } from '../../../src/engine/tables/roller';
import { builtInTables } from '../../../src/tools/tables/rules/registry';

const made = (ids: string[]) =>
  statsFrom({ ...DEFAULT_CHOICES, options: ids.reduce(withOption, DEFAULT_CHOICES.options) });

test.each([
  ['group hide', 6, 1, '1d8'], // The book's bear-fly.
  ['solitary huge plate strength ancient', 20, 3, '1d12+5'],
  ['horde tiny weak devious', 3, 0, '1d4-2'],
  ['large mail offense vicious durability defense', 14, 3, 'b[2d8]+3'],
  ['peaceful amorphous cautious beyond-biology', 13, 2, 'w[2d8]'],
  ['offense peaceful warded divine divine-health', 8, 4, '1d8+2'],
])('%s has %i HP, %i armor and deals %s', (ids, hp, armor, damage) => {
  expect(made(ids.split(' '))).toMatchObject({ hp, armor, damage });
});

test('piercing is +1 or +3, and no tag comes twice', () => {
  expect(made(['large', 'at-bay', 'slicing', 'rending', 'deftness', 'warded', 'magical'])).toMatchObject({
    tags: ['Group', 'Large', 'Magical'],
    attackTags: ['close', 'reach', 'messy', '4 piercing'],
  });
});

test('any answers make a monster that can join a fight', () => {
  fc.assert(
    fc.property(fc.subarray(OPTIONS.map(({ id }) => id)), (ids) => {
      const game = new MemoryStore();
      game.act(addMonsterToFight, { monster: made(ids), count: 2 });
      expect(game.all(Foe)).toHaveLength(2);
      expect(made(ids).damage).toMatch(/d(4|6|8|10|12)\b/);
    }),
    { seed: 1 },
  );
});

test.each([
  ['solitary', [], 1],
  ['group', [3], 5],
  ['horde', [1, 2, 3, 4], 10],
])('%s on %j brings %i', (id, faces, count) => {
  const game = new MemoryStore();
  game.act(addMonsterToFight, { monster: made([id]) }, scriptedChance(faces));
  expect(game.all(Foe)).toHaveLength(count);
});

test('a rolled creature gives its name, size, number and tags', () => {
  // Monster, Legendary, Rare + Huge, slime; then a 1 for its number.
  const roller = new Roller(builtInTables, scriptedChance([12, 12, 7, 1, 1]));
  const line = roller.revise(roller.roll('wilds/creature'), [], { how: 'detail', key: 'number' });
  const monster = statsFrom(choicesFromResult(line, builtInTables));
  expect(monster).toMatchObject({ tags: ['Solitary', 'Huge', 'Amorphous'], hp: 23, damage: '1d10+3' });
  expect(monster.name).toMatch(/^Huge (slime|ooze)$/);
  expect(
    creatureIn(new Roller(builtInTables, scriptedChance([1])).roll('wilds/details/size')),
  ).toBeUndefined();
});

// Monster, Rare, Unnatural Entity; then Planar and an imp, or Divine and an army.
test.each([
  [[9, 1], 'Small'],
  [[12, 10], 'Horde'],
])('an unnatural entity rolled with %j is %s', (faces, tag) => {
  const line = new Roller(builtInTables, scriptedChance([12, 8, 12, ...faces])).roll('wilds/creature');
  expect(statsFrom(choicesFromResult(line, builtInTables)).tags).toContain(tag);
});

test('an unnatural entity is a monster too, and a size typed over a roll counts', () => {
  // Planar, an imp.
  const imp = new Roller(builtInTables, scriptedChance([9, 1])).roll('wilds/danger/entity');
  expect(creatureIn(imp)).toBe(imp);
  expect(statsFrom(choicesFromResult(imp, builtInTables))).toMatchObject({
    name: 'Imp',
    tags: ['Group', 'Small'],
  });
  const typed = { ...imp, total: undefined, says: undefined, children: [], text: 'a huge, devious imp' };
  expect(statsFrom(choicesFromResult(typed, builtInTables)).tags).toEqual(['Group', 'Huge', 'Devious']);
});
