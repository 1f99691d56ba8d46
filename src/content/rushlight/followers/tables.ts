import { evenRows, row, type Table } from '../../../engine';

// The Perilous Wilds leaves these to the GM's choice, so the odds are our own.
const house = { book: 'house', page: 'Followers', dice: '1d12' } as const;

export const ARMOR: Table<number> = {
  ...house,
  id: 'house/follower/armor',
  title: 'Follower’s armor',
  rows: [row([1, 6], 'None: 0', { effect: 0 }), row([7, 9], 'Hides or leather: 1', { effect: 1 }), row([10, 11], 'Scale or chain: 2', { effect: 2 }), row(12, 'Plate: 3', { effect: 3 })],
};

export const WISES: Table = {
  ...house,
  id: 'house/follower/wise',
  title: 'Follower’s Wise',
  rows: evenRows('Woods Sea Herb Road Beast Stone Weather Ruin River Market Grave Song'.split(' ').map((subject) => `${subject}-wise`)),
};

export const FOLLOWER_MOVES: Table = {
  ...house,
  id: 'house/follower/move',
  title: 'Follower’s move',
  rows: evenRows(['Find the hole in a plan', 'Spot what others miss', 'Track quarry', 'Nurse the sick and hurt', 'Read omens', 'Slip someone poison'], 2),
};

export const FOLLOWER_GEAR: Table = {
  ...house,
  id: 'house/follower/gear',
  title: 'Follower’s gear',
  rows: evenRows(['Rope', 'Cooking pot', 'Bedroll', 'Lantern', 'Shovel', 'Tent'], 2),
};

export const tables: readonly Table[] = [ARMOR, WISES, FOLLOWER_MOVES, FOLLOWER_GEAR];
