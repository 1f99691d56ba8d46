import type { Book } from '../../engine';

declare module '../../engine/source' {
  interface BookIds {
    dw: true;
  }
}

export const book: Book = {
  id: 'dw',
  title: 'Dungeon World',
  order: 30,
};
