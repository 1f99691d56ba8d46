/** Where content comes from, as it is cited beside a result. */
export const BOOKS = {
  funnel: 'Funnel World',
  wilds: 'The Perilous Wilds',
  dw: 'Dungeon World',
  undercroft: 'Undercroft: Dungeon Builder and The Weird',
  worm: 'His Majesty the Worm',
  kuyama: 'Kuyama',
  house: 'Rushlight’s own',
  gm: 'Your own',
} as const;

export interface Source {
  book: keyof typeof BOOKS;
  /** A page number, or a heading where the text has no pages. */
  page: number | string;
}

export function cite({ book, page }: Source): string {
  return `${BOOKS[book]}, ${typeof page === 'number' ? `p. ${page}` : page}`;
}
