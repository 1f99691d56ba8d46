import type { Book, Source } from '../engine';

const bookFiles = import.meta.glob<Book>('./*/book.ts', { eager: true, import: 'book' });

export const allBooks: readonly Book[] = Object.values(bookFiles).sort((a, b) => a.order - b.order);

/** Each book's title by its id. `gm` is what the GM wrote. */
export const BOOKS = Object.fromEntries([
  ...allBooks.map(({ id, title }) => [id, title]),
  ['gm', 'Your own'],
]) as Record<Book['id'], string>;

export function inBookOrder<Item extends Source>(items: readonly Item[]): Item[] {
  return allBooks.flatMap(({ id }) => items.filter(({ book }) => book === id));
}

export function cite({ book, page }: Source): string {
  return `${BOOKS[book]}, ${typeof page === 'number' ? `p. ${page}` : page}`;
}
