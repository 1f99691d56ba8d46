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

/** The seed of one action's dice. It is not taken from the stock, so it does not depend on the ids made before. */
export function randomSeed(): string {
  return Array.from(crypto.getRandomValues(new Uint16Array(24)), (one) => DIGITS[one % DIGITS.length]).join(
    '',
  );
}

export const newDeviceId = (): string => randomText(8);
