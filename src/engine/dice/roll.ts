import type { Chance } from '../chance';
import { operate } from './bounds';
import { parseNotation } from './parse';
import type { Group, Notation, Pool, Term } from './terms';
import { type Die, throwPool } from './throw';

export type { Die };

export interface Roll {
  notation: string;
  label: string;
  /** Every die thrown, in order, those that do not count too. */
  dice: Die[];
  total: number;
  /** The arithmetic on the dice that count, such as "5 + 4 + 1". */
  working: string;
}

interface Evaluated {
  total: number;
  working: string;
  /** The last step of the working, which decides where it needs brackets. */
  step?: 'sum' | 'product';
}

const SIGNS = { '+': ' + ', '-': ' − ', '*': ' × ', '/': ' / ' };

/** The label says what the dice are for, unless the notation has its own. */
export function rollDice(notation: string | Notation, chance: Chance, label = ''): Roll {
  const parsed = typeof notation === 'string' ? parseNotation(notation) : notation;
  const purpose = parsed.label || label;
  const dice: Die[] = [];
  const { total, working } = evaluate(parsed.term, chance, purpose, dice);
  return { notation: parsed.text, label: purpose, dice, total, working };
}

function evaluate(term: Term, chance: Chance, label: string, thrown: Die[]): Evaluated {
  if (term.type === 'number') return { total: term.value, working: String(term.value), step: undefined };
  if (term.type === 'pool') return evaluatePool(term, throwPool(term, chance, label, thrown));
  if (term.type === 'group') return evaluateGroup(term, chance, label, thrown);
  const { operator } = term;
  const left = evaluate(term.left, chance, label, thrown);
  const right = evaluate(term.right, chance, label, thrown);
  const total = operate(operator, left.total, right.total);
  const step = operator === '+' || operator === '-' ? 'sum' : 'product';
  const loose = operator !== '+' && (right.step === 'sum' || right.step === step);
  const after = bracketed(right, loose || right.working[0] === '−');
  if (operator === '-' && term.left.type === 'number' && left.total === 0) {
    return { total, working: `−${bracketed(right, right.step !== undefined || right.total < 0)}` };
  }
  const before = bracketed(left, step === 'product' && left.step === 'sum');
  return { total, working: before + SIGNS[operator] + after, step };
}

/** Of equal totals the first is kept. The dice of the others are shown as dropped. */
function evaluateGroup({ terms, highest }: Group, chance: Chance, label: string, thrown: Die[]): Evaluated {
  const parts = terms.map((term) => {
    const dice: Die[] = [];
    return { dice, ...evaluate(term, chance, label, dice) };
  });
  const kept = parts.reduce((a, b) => ((highest ? b.total > a.total : b.total < a.total) ? b : a));
  for (const part of parts) {
    for (const die of part.dice) thrown.push(part === kept || die.rerolled ? die : { ...die, dropped: true });
  }
  return kept;
}

function bracketed({ working }: Evaluated, needed: boolean): string {
  return needed ? `(${working})` : working;
}

function evaluatePool(pool: Pool, kept: Die[]): Evaluated {
  if (pool.success) {
    const total = kept.filter((die) => die.success).length;
    return { total, working: `${total} ${total === 1 ? 'success' : 'successes'}` };
  }
  let total = 0;
  let working = '';
  for (const { value } of kept) {
    total += value;
    if (working) working += value < 0 ? SIGNS['-'] : SIGNS['+'];
    else if (value < 0) working = '−';
    working += Math.abs(value);
  }
  return { total, working: working || '0', step: kept.length > 1 ? 'sum' : undefined };
}
