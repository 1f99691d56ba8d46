import { expect, test } from 'vitest';
import { GENERATORS } from '../../../src/content/perilous-wilds/fates/generators';
import { scriptedChance } from '../../../src/engine/chance';
import { MemoryStore } from '../../../src/engine/memory-store';
import { plainText } from '../../../src/engine/tables/outline';
import { SavedResult } from '../../../src/tools/fates/records';
import { tablesByChapter } from '../../../src/tools/fates/rules/chapters';
import {
  findResult,
  RECENT_LIMIT,
  recentResults,
  reviseResult,
  rollTable,
  toggleKept,
} from '../../../src/tools/fates/rules/results';
import { builtInTables as tables } from '../../../src/tools/tables/rules/registry';

const table = 'wilds/discovery';

test('a line changes alone, and a detail comes and goes', () => {
  const game = new MemoryStore();
  const { id, text } = game.act(rollTable, { tables, table }, scriptedChance([1, 12, 7]));
  expect(text).toBe('Discovery: A hallowed place');
  const revise = (path, revision, ...faces) => {
    game.act(reviseResult, { tables, id, path, revision }, scriptedChance(faces));
    return plainText(game.get(SavedResult, id).line);
  };
  expect(revise([0, 0], { how: 'roll' }, 12)).toBe('A divine presence');
  expect(revise([0, 0], { how: 'detail', key: 'alignment' }, 3)).toMatch(/^A divine presence\. .*evil\.$/i);
  expect(revise([0, 0, 0], { how: 'drop' })).toBe('A divine presence');
  expect(revise([0, 0], { how: 'type', text: 'a weeping idol' })).toBe('A weeping idol');
  expect(() => revise([0], { how: 'drop' })).toThrow('Only a detail');
});

test('a roll replaces its table’s last result, unless that was kept', () => {
  const game = new MemoryStore();
  const roll = (table) => game.act(rollTable, { tables, table }).id;
  roll('wilds/details/age');
  const kept = roll('wilds/details/age');
  game.act(toggleKept, kept);
  const size = roll('wilds/details/size');
  const age = roll('wilds/details/age');
  expect(game.all(SavedResult).map(({ id }) => id)).toEqual([kept, size, age]);
  expect(recentResults(game).map(({ id }) => id)).toEqual([age, size]);
  expect(findResult(game, 'wilds/details/age').id).toBe(age);
  for (const id of [...tables.keys()].slice(0, RECENT_LIMIT + 5)) roll(id);
  expect(game.all(SavedResult)).toHaveLength(RECENT_LIMIT + 1);
  expect(findResult(game, kept).kept).toBe(true);
});

test('every table can be rolled into a campaign, and is in the contents once', () => {
  const game = new MemoryStore();
  for (const table of tables.keys())
    expect(game.act(rollTable, { tables, table }).text, table).not.toMatch(/[{}]/);
  const listed = [...tablesByChapter(tables).values()].flatMap((chapters) => [...chapters.values()].flat());
  expect(listed.map(({ id }) => id).sort()).toEqual([...tables.keys()].sort());
  expect(GENERATORS.filter(([id]) => !tables.has(id))).toEqual([]);
});

test('an unknown table is refused', () => {
  const game = new MemoryStore();
  expect(() => game.act(rollTable, { tables, table: 'wilds/nothing' })).toThrow(
    'There is no table called wilds/nothing.',
  );
});
