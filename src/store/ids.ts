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

export const newDeviceId = (): string => randomText(8);
