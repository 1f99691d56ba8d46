export const DICE_LIMIT = 1000;
export const NOTATION_LIMIT = 200;
/** For each die that was asked for. */
export const EXPLOSION_LIMIT = 100;
/** The dice a roll may throw on average, counting re-rolls and explosions. */
export const THROW_LIMIT = 5000;
export const SIDES_LIMIT = 10_000;
export const NUMBER_LIMIT = 1_000_000;

/** The values from `min` to `max`, both included. Every comparison, such as `>=8`, is one. */
export interface Span {
  min: number;
  max: number;
}

/** A number of sides, a Fudge die, or two d6 read as digits. */
export type Sides = number | 'F' | 'd66';

/** Dice of one size. They are re-rolled, exploded, kept and counted in that order, however it was typed. */
export interface Pool {
  type: 'pool';
  count: number;
  sides: Sides;
  /** Applies to every die thrown, those from explosions too. */
  reroll?: Span & { once: boolean };
  /** A die in this span adds another die to the pool. */
  explode?: Span;
  /** A die and its explosions are kept, dropped and counted as one die. */
  compound?: true;
  /** `kh3` keeps the 3 highest; `dl1` drops the lowest. `b[2d8]` is `2d8kh1`. */
  select?: { keep: boolean; highest: boolean; count: number };
  /** The pool's value is how many kept dice are in this span. */
  success?: Span;
}

export type Operator = '+' | '-' | '*' | '/';

/** The highest or lowest of several totals: `max(d8,d6)` or `{d8,d6}kh1`. */
export interface Group {
  type: 'group';
  highest: boolean;
  terms: Term[];
}

export type Term =
  | Pool
  | Group
  | { type: 'number'; value: number }
  /** `/` rounds down. A leading minus is 0 minus the term. */
  | { type: 'operation'; operator: Operator; left: Term; right: Term };

export interface Notation {
  term: Term;
  /** The dice as typed, without the label or a chat tool's command. */
  text: string;
  label: string;
}

/** A Fudge die's faces, from −1 to 1. */
export const FUDGE_FACES = ['−', '0', '+'];

/** A die's values, lowest first. */
export function facesOf(sides: Sides): number[] {
  if (sides === 'F') return [-1, 0, 1];
  if (sides === 'd66') return Array.from({ length: 36 }, (_, at) => 11 + Math.floor(at / 6) * 10 + (at % 6));
  return Array.from({ length: sides }, (_, at) => at + 1);
}

export function covers(span: Span, value: number): boolean {
  return value >= span.min && value <= span.max;
}
