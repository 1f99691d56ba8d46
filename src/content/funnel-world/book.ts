import type { Book } from '../../engine';

declare module '../../engine/source' {
  interface BookIds {
    funnel: true;
  }
}

export const book: Book = {
  id: 'funnel',
  title: 'Funnel World',
  order: 20,
  credit: {
    by: 'Jason Lutes',
    terms: 'Text under CC BY-SA 3.0. Adapted: its tables and rules are reworded and changed here, and shared under the same licence. None of its art is used.',
    addresses: ['creativecommons.org/licenses/by-sa/3.0/'],
  },
};
