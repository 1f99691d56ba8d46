import type { Credit } from '../../engine';

export const credit: Credit = {
  book: 'wilds',
  by: 'Jason Lutes, with Jeremy Strandberg',
  terms: 'Text under CC BY-SA 3.0. Adapted: its tables and rules are reworded and changed here, and shared under the same licence. None of its art is used.',
  addresses: ['creativecommons.org/licenses/by-sa/3.0/'],
};
