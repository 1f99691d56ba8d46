/** Each pack's `book.ts` adds its id here, so that a misspelt book is a type error. */
export interface BookIds {
  gm: true;
}

export interface Credit {
  by: string;
  terms: string;
  /** Where the work and its licence are found. */
  addresses?: string[];
}

/** What a content pack's `book.ts` exports as `book`. */
export interface Book {
  id: keyof BookIds;
  title: string;
  /** Lists of tables, rules text and credits go by book, lowest first. */
  order: number;
  credit?: Credit;
}

export interface Source {
  book: Book['id'];
  /** A page number, or a heading where the text has no pages. */
  page: number | string;
}

// These files import only types, so the engine depends on no pack's tables or rules.
const bookFiles = import.meta.glob<Book>('../content/*/book.ts', { eager: true, import: 'book' });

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
