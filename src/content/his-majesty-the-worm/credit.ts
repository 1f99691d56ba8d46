import type { Credit } from '../../engine';

export const credit: Credit = {
  book: 'worm',
  by: 'Joshua McCrowell',
  terms: 'The game that Undercroft was written for. Rushlight is an independent production by the Rushlight maintainers and is not affiliated with Joshua McCrowell or Exalted Funeral.',
  addresses: ['www.hismajestytheworm.games'],
};
