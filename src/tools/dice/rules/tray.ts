import type { AbilityModifiers, Action, Chance, MoveRoll, Outcome, Roll, Term } from '../../../engine';
import { keptCount, moveText, parseNotation, rollAsMove, rollDice } from '../../../engine';

/** What a journal entry with the topic `roll` keeps. */
export type ShownRoll = (MoveRoll | (Roll & { band?: undefined })) & {
  /** The outcome of a roll that has more than a total, such as "Down to d6". */
  verdict?: string;
  /** What was rolled, where it was not the pool, so that it can be rolled again. */
  source?: { type: 'fate' } | { type: 'usage'; id: string };
};

/** Whether this is 2d6, or the best or worst two of more, with nothing but modifiers, and so has a move's bands. */
export function isMove(term: Term): boolean {
  if (term.type === 'pool') {
    return (
      term.sides === 6 && keptCount(term, term.count) === 2 && !(term.reroll || term.explode || term.success)
    );
  }
  if (term.type !== 'operation' || term.operator === '*' || term.operator === '/') return false;
  if (isModifier(term.right)) return isMove(term.left);
  return term.operator === '+' && isModifier(term.left) && isMove(term.right);
}

function isModifier(term: Term): boolean {
  return term.type === 'operation' ? isModifier(term.left) && isModifier(term.right) : term.type === 'number';
}

export const rollPool: Action<string> = (_draft, text, chance) => rollNamed(text, chance);

export function rollNamed(text: string, chance: Chance, name = '', modifiers?: AbilityModifiers): Outcome {
  const notation = parseNotation(text, modifiers);
  const move = isMove(notation.term) ? rollAsMove(notation, chance, name) : undefined;
  const detail: ShownRoll = move ?? rollDice(notation, chance, name);
  return {
    text: `${name || notation.label || notation.text}: ${move ? moveText(move) : detail.total}`,
    topic: 'roll',
    detail,
  };
}
