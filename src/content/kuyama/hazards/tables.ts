import { row, type Table } from '../../../engine';

/** Each row's effect is the name of its condition. */
export const FEAR: Table<string> = {
  id: 'kuyama/fear',
  title: 'Fear effect',
  book: 'kuyama',
  page: 'Hazards',
  dice: '1d6',
  rows: [
    row([1, 3], 'Runs away, with a Wits test each turn to stop', { effect: 'Panicking' }),
    row(4, 'Wild laughter costs an action point each turn', { effect: 'Laughing' }),
    row(5, 'Attacks the terror every turn, until a Wits test is passed', { effect: 'Enraged' }),
    row(6, 'Weeps, helpless, until an ally brings them round', { effect: 'Sobbing' }),
  ],
};

export const tables: readonly Table[] = [FEAR];
