import { TICK_DIGITS } from '../engine';

// Far enough below the digits' end that an id from a file cannot make later ones sort first.
const TICK_LIMIT = 36 ** TICK_DIGITS / 2;

const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyz';
// Asked for many at a time, as each call is slow. Not randomUUID, which plain HTTP lacks.
const stock = new Uint16Array(1024);
let left = 0;

export function randomText(length: number): string {
  let text = '';
  while (text.length < length) {
    left ||= crypto.getRandomValues(stock).length;
    text += DIGITS[(stock[--left] as number) % DIGITS.length];
  }
  return text;
}

/** Makes entry ids that sort after every id it has seen, with no clock. A record's id starts with its entry's. */
export class IdGenerator {
  private tick = 0;

  next(): string {
    return (++this.tick).toString(36).padStart(TICK_DIGITS, '0') + randomText(7);
  }

  saw(id: string): void {
    // A single's id is its kind's name, which reads as NaN or as far past the limit.
    const tick = Number.parseInt(id.slice(0, TICK_DIGITS), 36);
    if (id < 'a' && tick > this.tick && tick < TICK_LIMIT) this.tick = tick;
  }
}
