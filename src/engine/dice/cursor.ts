import { Refusal } from '../refusal';
import { grouped } from '../words';
import { NUMBER_LIMIT } from './terms';

export class NotationError extends Refusal {
  constructor(
    message: string,
    /** Where in the text, from 0. */
    readonly at: number,
  ) {
    super(message);
  }
}

/** Keyboards, and text pasted from books, have several characters for one operator. */
const EQUIVALENT_SIGNS: Record<string, string> = { '−': '-', '–': '-', '—': '-', '×': '*', '÷': '/' };
const WORD = /[\p{L}\p{M}]+/uy;
/** Letters that spell nothing but notation, as in `4d6 kh 3` and `2d6 x d4`. */
const NOTATION_WORD = /^(?:k[hl]?|d[hl]|ro?)*x?(?:df?|b|w)?$/i;

/** A position in a roll's text. It skips spaces and ignores letter case. */
export class Cursor {
  /** Where the next sign is. */
  at = 0;
  /** The next sign, in lower case; empty at the end. */
  next = '';
  /** Whether a space comes before it. */
  spaced = false;

  constructor(readonly text: string) {
    this.moveTo(0);
  }

  private moveTo(from: number): void {
    let at = from;
    while (at < this.text.length && isSpace(this.text.charCodeAt(at))) at++;
    const code = at < this.text.length ? this.text.charCodeAt(at) : 0;
    const sign = code >= 65 && code <= 90 ? String.fromCharCode(code + 32) : this.text.charAt(at);
    this.at = at;
    this.spaced = at > from;
    this.next = code > 127 ? (EQUIVALENT_SIGNS[sign] ?? sign) : sign;
  }

  take(sign: string): boolean {
    if (this.next !== sign) return false;
    this.moveTo(this.at + 1);
    return true;
  }

  /** Takes a letter unless it starts a word of the label, like the r of `2d6 ranged`. */
  takeLetter(letter: string): boolean {
    return this.next === letter && !this.atWord() && this.take(letter);
  }

  /** Takes what a sticky pattern matches here. */
  takeMatch(pattern: RegExp): RegExpExecArray | undefined {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.text) ?? undefined;
    if (match) this.moveTo(pattern.lastIndex);
    return match;
  }

  /** Whether an ordinary word starts here, after a space. */
  atWord(): boolean {
    if (!this.spaced) return false;
    WORD.lastIndex = this.at;
    const word = WORD.exec(this.text)?.[0];
    if (!word) return false;
    return !NOTATION_WORD.test(word) || /^[-'’&]\p{L}{2}/u.test(this.text.slice(WORD.lastIndex));
  }

  number(): number | undefined {
    let end = this.at;
    let value = 0;
    for (; end < this.text.length; end++) {
      const digit = this.text.charCodeAt(end) - 48;
      if (digit < 0 || digit > 9) break;
      value = value * 10 + digit;
    }
    if (end === this.at) return undefined;
    if (value > NUMBER_LIMIT) this.fail(`A number can be at most ${grouped(NUMBER_LIMIT)}.`);
    this.moveTo(end);
    return value;
  }

  fail(message: string, at = this.at): never {
    throw new NotationError(message, at);
  }
}

function isSpace(code: number): boolean {
  return (code <= 32 || code > 127) && /\s/.test(String.fromCharCode(code));
}
