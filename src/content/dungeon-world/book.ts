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
  credit: {
    by: 'Sage LaTorra and Adam Koebel',
    terms: 'Under CC BY 3.0. Adapted: its rules are reworded and shortened here.',
    addresses: ['github.com/Sagelt/Dungeon-World', 'creativecommons.org/licenses/by/3.0/'],
  },
};
