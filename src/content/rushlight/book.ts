import type { Book } from '../../engine';

declare module '../../engine/source' {
  interface BookIds {
    house: true;
  }
}

export const book: Book = {
  id: 'house',
  title: 'Rushlight’s own',
  order: 100,
};
