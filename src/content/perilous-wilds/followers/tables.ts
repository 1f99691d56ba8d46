import { row, type Table } from '../../../engine';

const wilds = { book: 'wilds', page: 22, dice: '1d12' } as const;

export const TOUGHNESS: Table<number> = {
  ...wilds,
  id: 'wilds/follower/toughness',
  title: 'Follower’s hit points',
  rows: [row([1, 3], 'Frail: 3 HP', { effect: 3 }), row([4, 9], 'Able-bodied: 6 HP', { effect: 6 }), row([10, 12], 'Tough: 9 HP', { effect: 9 })],
};

export const DAMAGE: Table<string> = {
  ...wilds,
  id: 'wilds/follower/damage',
  title: 'Follower’s damage',
  rows: [row([1, 4], 'Not very dangerous: d4', { effect: 'd4' }), row([5, 10], 'Can defend themselves: d6', { effect: 'd6' }), row([11, 12], 'Veteran fighter: d8', { effect: 'd8' })],
};

export const tables: readonly Table[] = [TOUGHNESS, DAMAGE];
