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
};
