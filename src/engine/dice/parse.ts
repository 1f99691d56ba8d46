import type { Ability } from '../moves';
import { grouped } from '../words';
import { keptCount, meanThrows, operationBounds, poolBounds } from './bounds';
import { Cursor, NotationError } from './cursor';
import { readPool, readSelection } from './parse-pool';
import type { Notation, Operator, Span, Term } from './terms';
import { covers, DICE_LIMIT, NOTATION_LIMIT, THROW_LIMIT } from './terms';
import { ABILITY_WORD, readOperatorWord, refuseOrders } from './words';

export { NotationError };

/** A term, with bounds on its value. */
interface BoundedTerm extends Span {
  term: Term;
}

/** Dice or arithmetic that would be lost in a label: `2d6 kx3`, `1d8 fire + 2`. */
const NOTATION_IN_LABEL = /^[kdrx][a-z]?\d|[+*×]\s*(?:\d|d[\d%])|(?<=\s)[-−–]\d|(?<=\s)[-−–]\s*\d*d?\d+$/i;

/** A label in brackets or quotes: `2d6 (fire)`. */
const QUOTED_LABEL = /^[(["'“‘]\p{L}{2}/u;

const CHAT_COMMAND = /\/(?:gm|g)?r(?:oll)?(?= *[\d({]| )/iy;
const ABILITY = new RegExp(ABILITY_WORD, 'iy');
const MAX_OR_MIN = /(?:(max)|min) *\(/iy;

/** What `STR` and the like stand for. Without one, a roll that names an ability is refused. */
export type AbilityModifiers = (ability: Ability) => number;

/** Reads a roll, as docs/notation.md describes. Throws a `NotationError` on anything that cannot be rolled. */
export function parseNotation(text: string, modifiers?: AbilityModifiers): Notation {
  if (text.length > NOTATION_LIMIT) {
    throw new NotationError(`A roll can be at most ${NOTATION_LIMIT} characters long.`, NOTATION_LIMIT);
  }
  const parser = new Parser(text, modifiers);
  if (parser.next === '/') parser.takeMatch(CHAT_COMMAND);
  const start = parser.at;
  const { term } = parser.sum();
  return { term, text: text.slice(start, parser.at).trim(), label: parser.label() };
}

function constant(value: number): BoundedTerm {
  return { term: { type: 'number', value }, min: value, max: value };
}

function group(parts: BoundedTerm[], highest: boolean): BoundedTerm {
  const pick = highest ? Math.max : Math.min;
  return {
    term: { type: 'group', highest, terms: parts.map(({ term }) => term) },
    min: pick(...parts.map(({ min }) => min)),
    max: pick(...parts.map(({ max }) => max)),
  };
}

class Parser extends Cursor {
  private dice = 0;
  private throws = 0;

  constructor(
    text: string,
    private readonly modifiers?: AbilityModifiers,
  ) {
    super(text);
  }

  sum(first = this.product()): BoundedTerm {
    let left = first;
    for (;;) {
      const operator = this.take('+') ? '+' : this.take('-') ? '-' : readOperatorWord(this, 'sum');
      if (!operator) return left;
      left = this.join(operator, left, this.at, this.product());
    }
  }

  label(): string {
    if (this.next === '') return '';
    if (this.take('#') || this.take(':')) return this.text.slice(this.at).trim();
    if (')]}'.includes(this.next)) this.fail('This bracket was never opened.');
    const label = this.text.slice(this.at).trim();
    if (!this.atWord() && !(this.spaced && QUOTED_LABEL.test(label))) {
      this.fail('Expected +, −, × or /, or a space and a label.');
    }
    const stray = label.search(NOTATION_IN_LABEL);
    if (stray >= 0) {
      this.fail('Expected only words here. Put the label last, or start it with #.', this.at + stray);
    }
    refuseOrders(this, label);
    return label;
  }

  private product(): BoundedTerm {
    let left = this.factor();
    for (;;) {
      const sign = this.take('/') ? '/' : (this.take('*') || this.takeLetter('x')) && '*';
      const operator = sign || readOperatorWord(this, 'product');
      if (!operator) return left;
      left = this.join(operator, left, this.at, this.factor());
    }
  }

  private factor(): BoundedTerm {
    const { at } = this;
    if (this.take('-')) return this.join('-', constant(0), at, this.factor());
    if (this.take('+')) return this.factor();
    if (this.next === '(' || this.next === '[') return this.bracketed(() => this.sum());
    if (this.take('{')) return this.braced();
    const named = this.next >= 'a' && this.named();
    if (named) return named;
    if (this.takeLetter('b')) return this.bracketed(() => this.oneOf(true));
    if (this.takeLetter('w')) return this.bracketed(() => this.oneOf(false));
    const count = this.number();
    if (this.takeD()) return this.pool(count ?? 1, at);
    return constant(count ?? this.fail('Expected dice or a number, as in 2d6+1.'));
  }

  /** An ability, `max(…)` or `min(…)`. */
  private named(): BoundedTerm | undefined {
    const { at } = this;
    const call = this.takeMatch(MAX_OR_MIN);
    if (call) return group(this.list(')'), Boolean(call[1]));
    const name = this.takeMatch(ABILITY)?.[0].slice(0, 3);
    if (!name) return undefined;
    const value =
      this.modifiers?.(name.toLowerCase() as Ability) ??
      this.fail(`${name.toUpperCase()} needs a character. Type its number, or roll it in the dice tray.`, at);
    return value < 0 ? this.join('-', constant(0), at, constant(-value)) : constant(value);
  }

  /** What follows the brace of `{d8,d6}kh1`. */
  private braced(): BoundedTerm {
    const parts = this.list('}');
    const { at } = this;
    const select = readSelection(this);
    if (!select || keptCount({ select }, parts.length) !== 1)
      this.fail('Expected kh or kl to keep one of these, as in {d8,d6}kh.', at);
    return group(parts, select.keep === select.highest);
  }

  private list(close: string): BoundedTerm[] {
    const parts = [this.sum()];
    while (this.take(',')) parts.push(this.sum());
    if (parts.length < 2) this.fail('Expected a comma and another roll, as in max(d8,d6).');
    if (!this.take(close)) this.fail(`Expected ${close} to close the bracket.`);
    return parts;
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
