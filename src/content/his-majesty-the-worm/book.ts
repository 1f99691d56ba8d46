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
  credit: {
    by: 'Joshua McCrowell',
    terms: 'The game that Undercroft was written for. Rushlight is an independent production by the Rushlight maintainers and is not affiliated with Joshua McCrowell or Exalted Funeral.',
    addresses: ['www.hismajestytheworm.games'],
  },
};
