import { BOOKS } from '../../../engine/books';
import type { Shelf, Table } from '../../../engine/tables/table';
import { capitalised } from '../../../engine/words';

/** By how their ids start. The first that fits wins. */
const CHAPTERS: [start: RegExp, title: string][] = [
  [/^wilds\/(region|place)/, 'Regions and places'],
  [/^(wilds\/name|dw\/steading-name)/, 'Names'],
  [/^wilds\/npc/, 'NPCs'],
  [/^wilds\/dungeon/, 'Plumb the Depths'],
  [/^wilds\/(item|treasure)/, 'Treasure and items'],
];

export function chapterOf({ id }: Table): string {
  const [first = '', second = ''] = id.split('/');
  return (
    CHAPTERS.find(([start]) => start.test(id))?.[1] ??
    capitalised((first === 'wilds' ? second : first).replaceAll('-', ' '))
  );
}

/** Every table, under its book and then its chapter. The Perilous Wilds comes first. */
export function contentsOf(shelf: Shelf): Map<string, Map<string, Table[]>> {
  const books = new Map<string, Map<string, Table[]>>();
  const tables = [...shelf.values()].sort((a, b) => Number(b.book === 'wilds') - Number(a.book === 'wilds'));
  for (const table of tables) {
    const chapters = books.get(BOOKS[table.book]) ?? new Map<string, Table[]>();
    const chapter = chapterOf(table);
    books.set(BOOKS[table.book], chapters.set(chapter, [...(chapters.get(chapter) ?? []), table]));
  }
  return books;
}
