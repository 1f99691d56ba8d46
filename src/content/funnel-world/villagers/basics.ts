import { modifierFor, range, row, signed, type Table } from '../../../engine';

export const SCORE: Table = { id: 'funnel/score', title: 'Ability score', dice: '3d6', book: 'funnel', page: 6, rows: range(3, 18).map((total) => row(total, `Modifier ${signed(modifierFor(total))}`)) };
export const GENDER: Table = { id: 'funnel/gender', title: 'Gender', dice: '1d6', book: 'funnel', page: 7, rows: [row([1, 3], 'Male'), row([4, 6], 'Female')] };
