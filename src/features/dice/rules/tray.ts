import type { Action } from '../../../engine/action';
import { BANDS, type Band, bandOf } from '../../../engine/dice/move';
import { parseNotation } from '../../../engine/dice/parse';
import { type Roll, rollDice } from '../../../engine/dice/roll';
import type { Term } from '../../../engine/dice/terms';

/** What a journal line with the topic `roll` keeps. */
export type ShownRoll = Roll & { band?: Band };

/** Whether this is 2d6 and nothing but modifiers, and so has a move's bands. */
export function isMove(term: Term): boolean {
  if (term.type === 'pool') return term.count === 2 && term.sides === 6;
  if (term.type === 'number') return false;
  if (term.right.type === 'number') return isMove(term.left);
  return term.operator === '+' && term.left.type === 'number' && isMove(term.right);
}

export const rollPool: Action<string> = (_draft, text, chance) => {
  const notation = parseNotation(text);
  const roll = rollDice(notation, chance);
  const band = isMove(notation.term) ? bandOf(roll.total) : undefined;
  const detail: ShownRoll = { ...roll, band };
  return {
    text: `${roll.notation}: ${roll.total}${band ? `, ${BANDS[band].name}` : ''}`,
    topic: 'roll',
    detail,
  };
};
