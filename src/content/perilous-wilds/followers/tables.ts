import { evenRows, row, type Table } from '../../../engine/tables/table';

const wilds = { book: 'wilds', page: 22, dice: '1d12' } as const;
const house = { book: 'house', page: 'Followers', dice: '1d12' } as const;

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

/** The book leaves these last to choice, so their odds are our own. */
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

export const KNACKS: Table = {
  ...house,
  id: 'house/follower/move',
  title: 'Follower’s move',
  rows: evenRows(['Find the hole in a plan', 'Spot what others miss', 'Track quarry', 'Nurse the sick and hurt', 'Read omens', 'Slip someone poison'], 2),
};

export const KITS: Table = {
  ...house,
  id: 'house/follower/gear',
  title: 'Follower’s gear',
  rows: evenRows(['Rope', 'Cooking pot', 'Bedroll', 'Lantern', 'Shovel', 'Tent'], 2),
};

export const tables: readonly Table[] = [TOUGHNESS, DAMAGE, ARMOR, WISES, KNACKS, KITS];
