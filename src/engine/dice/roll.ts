import type { Chance } from '../chance';
import { parseNotation } from './parse';
import type { Notation, Term } from './terms';

export interface Die {
  sides: number;
  value: number;
}

export interface Roll {
  notation: string;
  label: string;
  dice: Die[];
  total: number;
  /** The arithmetic, such as "5 + 4 + 1". */
  working: string;
}

/** The label says what the dice are for, unless the notation has its own. */
export function rollDice(notation: string | Notation, chance: Chance, label = ''): Roll {
  const parsed = typeof notation === 'string' ? parseNotation(notation) : notation;
  const purpose = parsed.label || label;
  const dice: Die[] = [];

  function evaluate(term: Term): [total: number, working: string] {
    if (term.type === 'number') return [term.value, String(term.value)];
    if (term.type === 'pool') {
      const values = Array.from({ length: term.count }, () => chance.die(term.sides, purpose));
      dice.push(...values.map((value) => ({ sides: term.sides, value })));
      return [values.reduce((a, b) => a + b, 0), values.join(' + ')];
    }
    const [left, leftWorking] = evaluate(term.left);
    const [right, rightWorking] = evaluate(term.right);
    return term.operator === '+'
      ? [left + right, `${leftWorking} + ${rightWorking}`]
      : [left - right, `${leftWorking} − ${rightWorking.replaceAll('+', '−')}`];
  }

  const [total, working] = evaluate(parsed.term);
  return { notation: parsed.text, label: purpose, dice, total, working };
}
