import { BOOKS } from '../../../content/books';
import { capitalised, type Table, type TableRegistry } from '../../../engine';

/** Chapters by the start of a table's id. The first match wins. */
const CHAPTERS: [start: RegExp, title: string][] = [
  [/^wilds\/(region|place)/, 'Regions and places'],
  [/^(wilds\/name|dw\/steading-name)/, 'Names'],
  [/^(wilds|dw)\/npc/, 'NPCs'],
  [/^(dw|house)\/front/, 'Fronts'],
  [/^wilds\/dungeon/, 'Plumb the Depths'],
  [/^wilds\/(item|treasure)/, 'Treasure and items'],
];

export function chapterOf({ id, book }: Table): string {
  if (book === 'gm') return 'Your tables';
  const [first = '', second = ''] = id.split('/');
  return (
    CHAPTERS.find(([start]) => start.test(id))?.[1] ??
    capitalised((first === 'wilds' ? second : first).replaceAll('-', ' '))
  );
}

/** Every table, under its book and then its chapter. The GM's own come first. */
export function tablesByChapter(registry: TableRegistry): Map<string, Map<string, Table[]>> {
  const books = new Map<string, Map<string, Table[]>>();
  const rank = ({ book }: Table): number => Number(book === 'gm');
  const tables = [...registry.values()].sort((a, b) => rank(b) - rank(a));
  for (const table of tables) {
    const chapters = books.get(BOOKS[table.book]) ?? new Map<string, Table[]>();
    const chapter = chapterOf(table);
    books.set(BOOKS[table.book], chapters.set(chapter, [...(chapters.get(chapter) ?? []), table]));
  }
  return books;
}
