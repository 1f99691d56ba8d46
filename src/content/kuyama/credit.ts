import type { Credit } from '../../engine';

export const credit: Credit = {
  book: 'kuyama',
  by: 'Author unknown',
  terms: 'No licence was found for this text. Rushlight follows its procedures and game facts, told in its own words.',
};
