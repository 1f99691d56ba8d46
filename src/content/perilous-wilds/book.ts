import type { Book } from '../../engine';

declare module '../../engine/source' {
  interface BookIds {
    wilds: true;
  }
}

export const book: Book = {
  id: 'wilds',
  title: 'The Perilous Wilds',
  order: 10,
};
