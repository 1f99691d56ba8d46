import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { allBooks } from '../../src/content/books';
import { allRulesText } from '../../src/content/rules-text';
import type { Book, Source } from '../../src/engine/source';
import { linkResolver } from '../../src/tools/tables/rules/links';
import { builtInTables } from '../../src/tools/tables/rules/registry';

const books = import.meta.glob<Book>('../../src/content/*/book.ts', { eager: true, import: 'book' });
const files = import.meta.glob<Record<string, Source[]>>(
  '../../src/content/*/*/{tables,moves,rules-text}.ts',
  {
    eager: true,
  },
);

test('every pack names a book of its own', () => {
  const packs = readdirSync('src/content', { withFileTypes: true }).filter((entry) => entry.isDirectory());
  expect(new Set(allBooks.map(({ id }) => id)).size).toBe(packs.length);
});

test.each(Object.entries(files))('%s cites the book of its pack', (path, { tables, moves, rulesText }) => {
  const { id } = books[path.replace(/[^/]+\/[^/]+$/, 'book.ts')];
  expect(new Set((tables ?? moves ?? rulesText).map(({ book }) => book))).toEqual(new Set([id]));
});

test('the GM’s advice opens with the agenda and principles, and the glossary with the terms', () => {
  const titles = (part: string) =>
    allRulesText.filter((list) => list.part === part).map(({ title }) => title);
  expect(titles('running').slice(0, 6)).toEqual([
    'Agenda',
    'Principles',
    'Principles for the wilds',
    'Principles for a funnel',
    'GM moves',
    'Dungeon moves',
  ]);
  expect(titles('glossary')[0]).toBe('Terms');
});

test('a link to a title that two books share finds the same table as in the first release', () => {
  const find = linkResolver([], builtInTables);
  expect([find('Occupation'), find('Treasure')]).toEqual(['wilds/npc/occupation', 'house/loot/treasure']);
});
