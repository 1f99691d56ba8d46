import { type NumberedLine, parseNumberedLine } from './run-on';

const PAGE_NUMBER = /^(?:page |p\. ?|[-–—] ?)?\d{1,4}(?: of \d{1,4}| ?[-–—])?$/i;
/** How far past a page number the next row may be. */
const REACH = 6;

const isCapitals = (line: string): boolean => /\p{Lu}{4}/u.test(line) && !/\p{Ll}/u.test(line);

/** Whether a line, which comes after the row `last`, holds a page number rather than a row. */
function isPageLine(line: string, following: string[], last: NumberedLine): boolean {
  const own = parseNumberedLine(line);
  const isNext = own?.min === last.max + 1;
  const isRunningHead = isCapitals(line) && /\p{Ll}/u.test(last.text) && /^\d+ | \d+$/.test(line) && !isNext;
  if (!isRunningHead && !(PAGE_NUMBER.test(line) && (last.text || !isNext))) return false;
  const next = following.map((each) => parseNumberedLine(each)).find(Boolean);
  if (next) return next.min === last.max + 1;
  return !!last.text && following.every(isCapitals) && (!own || own.min > 2 * last.max + 1);
}

/** A numbered list without the page numbers and headings that a PDF puts between its rows. */
export function withoutPageBreaks(lines: string[], notes: string[]): string[] {
  const kept: string[] = [];
  let last: NumberedLine | undefined;
  const isHeading = (line = ''): boolean =>
    !parseNumberedLine(line) &&
    ((!!line && line.startsWith(lines[0] ?? '')) || (isCapitals(line) && /\p{Ll}/u.test(last?.text ?? '')));
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? '';
    const awaitsText = parseNumberedLine(kept.at(-1) ?? '')?.text === '';
    if (!last || awaitsText || !isPageLine(line, lines.slice(at + 1, at + REACH), last)) {
      kept.push(line);
      last = parseNumberedLine(line) ?? last;
      continue;
    }
    const dropped = [line];
    if (isHeading(kept.at(-1))) dropped.unshift(...kept.splice(-1));
    while (isHeading(lines[at + 1]) || /^(?:Chapter|Part|Appendix) /.test(lines[at + 1] ?? ''))
      dropped.push(lines[++at] ?? '');
    const what = dropped[1] ? 'a page number and heading' : 'a page number';
    notes.push(`“${dropped.join(' ')}”, after row ${last.rangeText}, was taken for ${what} and left out.`);
  }
  return kept;
}

/** Wrapped lines as one, with each word that was broken at a line's end made whole. */
export function joinLines(lines: string[], notes: string[]): string {
  return lines
    .join('\n')
    .replace(/(?<!\p{L})(\p{L}+)[-‐\u00ad]\n(\p{Ll}+)/gu, (_, start, end) => {
      notes.push(`“${start}-” and “${end}” were joined as “${start}${end}”.`);
      return start + end;
    })
    .replace(/(\p{L}-)\n|\n/gu, (_, hyphened) => hyphened ?? ' ')
    .trim();
}
