import type { Book } from '../../engine';

declare module '../../engine/source' {
  interface BookIds {
    kuyama: true;
  }
}

export const book: Book = {
  id: 'kuyama',
  title: 'Kuyama',
  order: 50,
  credit: {
    by: 'Author unknown',
    terms: 'No licence was found for this text. Rushlight follows its procedures and game facts, told in its own words.',
  },
};
