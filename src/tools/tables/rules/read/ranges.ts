import type { Span } from '../../../../engine';

/** The source of a pattern for "7", "01–20", "-3 to -1" or "12+". */
export const RANGE = String.raw`([-−–+]?\d{1,6})(?: {0,3}(?:[-‐-―−~]{1,2}?|to|\.\.) {0,3}([-−–+]?\d{1,6})|(\+|[-−–](?!\S)| or (?:more|less|higher|lower)))?`;
const WHOLE = new RegExp(`^\\(?${RANGE}(?:[.,]0+|[.):%])?$`);
const ROMAN = /^(?=.)C?(?:XC|XL|L?X{0,3})(?:IX|IV|V?I{0,3})$/;
const MONTHS = 'janfebmaraprmayjunjulaugsepoctnovdec';

/** `open` is 1 for "12+" and −1 for "2 or less". */
export type Range = Span & { open?: number };

export function parseRange(cell: string): Range | undefined {
  const text = cell.trim().replace(/\s/g, ' ');
  const [, low, high = low, open] = WHOLE.exec(text) ?? [];
  if (low && high) {
    const max = /^00+$/.test(high) ? 10 ** high.length : numberOf(high);
    const min = low === high ? max : numberOf(low);
    // "1--3" is a typed dash.
    if (min >= 0 && max < 0 && min <= -max) return { min, max: -max };
    // "9-0" is how a d10 is printed.
    if (high === '0' && min > 0 && min < 10) return { min, max: 10 };
    if (min > max) return min < 0 ? { min: max, max: min } : undefined;
    return { min, max, ...(open && { open: /less|lower|[-−–]/.test(open) ? -1 : 1 }) };
  }
  const ends = text
    .replace(/[.):]$/, '')
    .split(/[-‐-―−]/, 3)
    .map(parseRoman);
  const [min, max = min] = ends;
  return min && max && ends.length < 3 && min <= max ? { min, max } : undefined;
}

function numberOf(text: string): number {
  return Number(text.replace(/[−–]/, '-')) + 0;
}

function parseRoman(text: string): number {
  const letters = text.trim().toUpperCase();
  if (!ROMAN.test(letters)) return 0;
  const values = [...letters].map((letter) => [1, 5, 10, 50, 100]['IVXLC'.indexOf(letter)] ?? 0);
  return values.reduce((total, value, at) => total + (value < (values[at + 1] ?? 0) ? -value : value), 0);
}

/** A spreadsheet counts days from 1900, so a date may arrive as a number far past the row before. */
function isDateSerial(cell: string, next: number): boolean {
  return /^[34]\d{4}$/.test(cell) && next < 100;
}

function serialToDate(serial: number): string {
  // Four years are 1,461 days, and day 29,281 is the first of March 1980.
  const days = serial - 29_281;
  const years = Math.floor((4 * days + 3) / 1461);
  const day = days - Math.floor((1461 * years) / 4);
  const month = Math.floor((5 * day + 2) / 153);
  return `${1980 + years + Number(month > 9)}-${((month + 2) % 12) + 1}-${day - Math.floor((153 * month + 2) / 5) + 1}`;
}

/** The range that a spreadsheet took for a date: "2-Jan", "Nov-20", "3/4/2025". `next` is where it should start. */
export function rangeFromDate(cell: string, next: number): Span | undefined {
  if (isDateSerial(cell, next)) return rangeFromDate(serialToDate(Number(cell)), next);
  const parts =
    /^(\d{1,4}|[a-z]{3,9})[-/. ]{1,2}(\d{1,4}|[a-z]{3,9})(?:[-/., ]{1,2}(\d{1,4}))?\.?(?:[ T]0?0:00.*)?$/i.exec(
      cell,
    );
  if (!parts || parseRange(cell)) return undefined;
  const numbers = parts
    .slice(1)
    .filter(Boolean)
    .map((part) => (/\d/.test(part) ? Number(part) : MONTHS.indexOf(part.slice(0, 3).toLowerCase()) / 3 + 1));
  if (!numbers.every(Number.isInteger)) return undefined;
  const year = numbers.length > 2 ? numbers.splice((numbers[0] ?? 0) > 31 ? 0 : 2, 1)[0] : undefined;
  const [min = 0, max = 0] = numbers.map((part) => part % 100 || 100).sort((a, b) => a - b);
  // "11-20" becomes the first of November 2020.
  return year && min === 1 && max === next && year % 100 > max ? { min: max, max: year % 100 } : { min, max };
}
