import type { Book } from '../../engine';

declare module '../../engine/source' {
  interface BookIds {
    undercroft: true;
  }
}

export const book: Book = {
  id: 'undercroft',
  title: 'Undercroft: Dungeon Builder and The Weird',
  order: 40,
};
