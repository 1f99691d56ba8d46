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
  credit: {
    by: 'The writer of bellenmred.blogspot.com',
    terms: 'No licence was found for this text. Rushlight follows its procedures and game facts, told in its own words.',
    addresses: ['bellenmred.blogspot.com/2025/12/undercroft-dungeon-builder-and-weird.html'],
  },
};
