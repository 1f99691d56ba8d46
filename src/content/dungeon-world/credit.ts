import type { Credit } from '../../engine';

export const credit: Credit = {
  book: 'dw',
  by: 'Sage LaTorra and Adam Koebel',
  terms: 'Under CC BY 3.0. Adapted: its rules are reworded and shortened here.',
  addresses: ['github.com/Sagelt/Dungeon-World', 'creativecommons.org/licenses/by/3.0/'],
};
