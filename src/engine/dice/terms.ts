export const DICE_LIMIT = 1000;
export const NOTATION_LIMIT = 200;
export const SIDES_LIMIT = 1000;
export const NUMBER_LIMIT = 1_000_000;

/** Dice of one size. */
export interface Pool {
  type: 'pool';
  count: number;
  sides: number;
}

export type Term =
  | Pool
  | { type: 'number'; value: number }
  | { type: 'operation'; operator: '+' | '-'; left: Term; right: Term };

export interface Notation {
  term: Term;
  /** The dice as typed, without the label. */
  text: string;
  label: string;
}
