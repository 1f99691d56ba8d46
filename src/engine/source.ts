/** Each pack's `book.ts` adds its id here, so that a misspelt book is a type error. */
export interface BookIds {
  gm: true;
}

/** What a content pack's `credit.ts` exports as `credit`. It is apart from the book, which every start loads. */
export interface Credit {
  book: keyof BookIds;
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
}

export interface Source {
  book: Book['id'];
  /** A page number, or a heading where the text has no pages. */
  page: number | string;
}
