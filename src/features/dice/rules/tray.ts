import type { Action } from '../../../engine/action';
import { type MoveRoll, moveText, rollAsMove } from '../../../engine/dice/move';
import { parseNotation } from '../../../engine/dice/parse';
import { type Roll, rollDice } from '../../../engine/dice/roll';
import type { Term } from '../../../engine/dice/terms';

/** What a journal line with the topic `roll` keeps. */
export type ShownRoll = MoveRoll | (Roll & { band?: undefined });

/** Whether this is 2d6 and nothing but modifiers, and so has a move's bands. */
export function isMove(term: Term): boolean {
  if (term.type === 'pool') return term.count === 2 && term.sides === 6;
  if (term.type === 'number') return false;
  if (term.right.type === 'number') return isMove(term.left);
  return term.operator === '+' && term.left.type === 'number' && isMove(term.right);
}

export const rollPool: Action<string> = (_draft, text, chance) => {
  const notation = parseNotation(text);
  const move = isMove(notation.term) ? rollAsMove(notation, chance, '') : undefined;
  const detail: ShownRoll = move ?? rollDice(notation, chance);
  return {
    text: `${notation.label || notation.text}: ${move ? moveText(move) : detail.total}`,
    topic: 'roll',
    detail,
  };
};
