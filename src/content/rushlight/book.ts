import type { Book } from '../../engine/books';

declare module '../../engine/books' {
  interface BookIds {
    house: true;
  }
}

export const book: Book = {
  id: 'house',
  title: 'Rushlight’s own',
  order: 100,
};
