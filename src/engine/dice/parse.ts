import { grouped } from '../words';
import { meanThrows, operationBounds, poolBounds } from './bounds';
import { Cursor, NotationError } from './cursor';
import { readPool } from './parse-pool';
import type { Notation, Operator, Span, Term } from './terms';
import { covers, DICE_LIMIT, NOTATION_LIMIT, THROW_LIMIT } from './terms';

export { NotationError };

/** A term, with bounds on its value. */
interface BoundedTerm extends Span {
  term: Term;
}

/** Dice or arithmetic that would be lost in a label: `2d6 kx3`, `1d8 fire + 2`. */
const NOTATION_IN_LABEL = /^[kdrx][a-z]?\d|[+*×]\s*(?:\d|d[\d%])|(?<=\s)[-−–]\d|(?<=\s)[-−–]\s*\d*d?\d+$/i;

/** A label in brackets or quotes: `2d6 (fire)`. */
const QUOTED_LABEL = /^[(["'“‘]\p{L}{2}/u;

/** Reads a roll, as docs/notation.md describes. Throws a `NotationError` on anything that cannot be rolled. */
export function parseNotation(text: string): Notation {
  if (text.length > NOTATION_LIMIT) {
    throw new NotationError(`A roll can be at most ${NOTATION_LIMIT} characters long.`, NOTATION_LIMIT);
  }
  const parser = new Parser(text);
  const { term } = parser.sum();
  return { term, text: text.slice(0, parser.at).trim(), label: parser.label() };
}

function constant(value: number): BoundedTerm {
  return { term: { type: 'number', value }, min: value, max: value };
}

class Parser extends Cursor {
  private dice = 0;
  private throws = 0;

  sum(first = this.product()): BoundedTerm {
    let left = first;
    for (let sign = this.next; sign === '+' || sign === '-'; sign = this.next) {
      this.take(sign);
      left = this.join(sign, left, this.at, this.product());
    }
    return left;
  }

  label(): string {
    if (this.next === '') return '';
    if (this.take('#') || this.take(':')) return this.text.slice(this.at).trim();
    if (this.next === ')' || this.next === ']') this.fail('This bracket was never opened.');
    const label = this.text.slice(this.at).trim();
    if (!this.atWord() && !(this.spaced && QUOTED_LABEL.test(label))) {
      this.fail('Expected +, −, × or /, or a space and a label.');
    }
    const stray = label.search(NOTATION_IN_LABEL);
    if (stray >= 0) {
      this.fail('Expected only words here. Put the label last, or start it with #.', this.at + stray);
    }
    return label;
  }

  private product(): BoundedTerm {
    let left = this.factor();
    for (;;) {
      const operator = this.take('/') ? '/' : (this.take('*') || this.takeLetter('x')) && '*';
      if (!operator) return left;
      left = this.join(operator, left, this.at, this.factor());
    }
  }

  private factor(): BoundedTerm {
    const { at } = this;
    if (this.take('-')) return this.join('-', constant(0), at, this.factor());
    if (this.take('+')) return this.factor();
    if (this.next === '(' || this.next === '[') return this.bracketed(() => this.sum());
    if (this.takeLetter('b')) return this.bracketed(() => this.oneOf(true));
    if (this.takeLetter('w')) return this.bracketed(() => this.oneOf(false));
    const count = this.number();
    if (this.takeD()) return this.pool(count ?? 1, at);
    return constant(count ?? this.fail('Expected dice or a number, as in 2d6+1.'));
  }

  /** `2 dFkh` has dice; `2 days` has a label. */
  private takeD(): boolean {
    if (this.next !== 'd') return false;
    return (!this.atWord() || /^df(?:[kdrx]|$)/i.test(this.text.slice(this.at))) && this.take('d');
  }

  private bracketed(inside: () => BoundedTerm): BoundedTerm {
    const close = this.take('(') ? ')' : this.take('[') ? ']' : this.fail('Expected [, as in b[2d8].');
    const part = inside();
    if (!this.take(close)) this.fail(`Expected ${close} to close the bracket.`);
    return part;
  }

  /** The inside of `b[2d8]` or `w[2d8]`. Stat blocks also print `b[2d8+1]`. */
  private oneOf(highest: boolean): BoundedTerm {
    const { at } = this;
    const { term } = this.factor();
    if (term.type !== 'pool' || term.select) this.fail('Expected dice to pick one from, as in b[2d8].', at);
    term.select = { keep: true, highest, count: 1 };
    const { dice } = this;
    const part = this.sum({ term, ...poolBounds(term) });
    if (this.dice > dice) this.fail('Expected dice of one size, as in b[2d8]+1d4.', at);
    return part;
  }

  private pool(count: number, at: number): BoundedTerm {
    this.dice += count;
    if (this.dice > DICE_LIMIT) this.fail(`A roll can have at most ${grouped(DICE_LIMIT)} dice.`, at);
    const term = readPool(this, count);
    this.throws += meanThrows(term);
    if (this.throws > THROW_LIMIT) {
      this.fail(`Re-rolls and explosions would take this past ${grouped(THROW_LIMIT)} dice.`, at);
    }
    const { min, max } = poolBounds(term);
    return { term, min, max };
  }

  private join(operator: Operator, left: BoundedTerm, at: number, right: BoundedTerm): BoundedTerm {
    if (operator === '/' && covers(right, 0)) this.fail('Expected a divisor that stays clear of zero.', at);
    const { min, max } = operationBounds(operator, left, right);
    if (Math.max(max, -min) > Number.MAX_SAFE_INTEGER) {
      this.fail('The total could be too large to count exactly.', at);
    }
    return { term: { type: 'operation', operator, left: left.term, right: right.term }, min, max };
  }
}
