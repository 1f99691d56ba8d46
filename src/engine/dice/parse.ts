import { Refusal } from '../refusal';
import { grouped } from '../words';
import { DICE_LIMIT, NOTATION_LIMIT, type Notation, NUMBER_LIMIT, SIDES_LIMIT, type Term } from './terms';

export class NotationError extends Refusal {
  constructor(
    message: string,
    /** Where in the text, from 0. */
    readonly at: number,
  ) {
    super(message);
  }
}

/** Sums of dice and numbers, such as `2d6+1d4-1`. Throws a `NotationError` on anything else. */
export function parseNotation(text: string): Notation {
  if (text.length > NOTATION_LIMIT) {
    throw new NotationError(`A roll can be at most ${NOTATION_LIMIT} characters long.`, NOTATION_LIMIT);
  }
  const part = /\s*([+\-−]?)\s*(?:(\d*)\s*d\s*(\d+)|(\d+))\s*/iy;
  let term: Term | undefined;
  let dice = 0;
  do {
    const at = part.lastIndex;
    const [, sign, count, sides, value] = part.exec(text) ?? [];
    if (sign === undefined || (term && !sign))
      throw new NotationError('Expected dice or a number, as in 2d6+1.', at);
    const right: Term = sides
      ? { type: 'pool', count: Number(count || 1), sides: Number(sides) }
      : { type: 'number', value: Number(value) };
    if (right.type === 'pool') dice += right.count;
    if (dice > DICE_LIMIT)
      throw new NotationError(`A roll can have at most ${grouped(DICE_LIMIT)} dice.`, at);
    if (sides && !(Number(sides) >= 1 && Number(sides) <= SIDES_LIMIT)) {
      throw new NotationError(`A die has from 1 to ${grouped(SIDES_LIMIT)} sides.`, at);
    }
    if (Number(value) > NUMBER_LIMIT)
      throw new NotationError(`A number can be at most ${grouped(NUMBER_LIMIT)}.`, at);
    const operator = sign === '' || sign === '+' ? '+' : '-';
    term =
      !term && operator === '+'
        ? right
        : { type: 'operation', operator, left: term ?? { type: 'number', value: 0 }, right };
  } while (part.lastIndex < text.length);
  return { term, text: text.trim(), label: '' };
}
