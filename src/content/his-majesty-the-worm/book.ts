import type { Book } from '../../engine';

declare module '../../engine/source' {
  interface BookIds {
    worm: true;
  }
}

export const book: Book = {
  id: 'worm',
  title: 'His Majesty the Worm',
  order: 60,
};
