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
};
