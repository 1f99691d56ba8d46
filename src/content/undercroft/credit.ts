import type { Credit } from '../../engine';

export const credit: Credit = {
  book: 'undercroft',
  by: 'The writer of bellenmred.blogspot.com',
  terms: 'No licence was found for this text. Rushlight follows its procedures and game facts, told in its own words.',
  addresses: ['bellenmred.blogspot.com/2025/12/undercroft-dungeon-builder-and-weird.html'],
};
