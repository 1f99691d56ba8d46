import { checkCellLimit } from './limits';

/** Splits delimited text into cells. Padding is dropped, except inside quotes. */
export function splitCells(text: string, separator: string): string[][] {
  const grid: string[][] = [[]];
  const ends = (at: number): boolean => at >= text.length || text[at] === separator || text[at] === '\n';
  for (let at = 0, count = 1; at <= text.length; at++, count++) {
    checkCellLimit(count);
    while (text[at] === ' ') at++;
    const start = at;
    let cell: string | undefined;
    if (text[at] === '"') {
      let close = text.indexOf('"', at + 1);
      while (close > 0 && text[close + 1] === '"') close = text.indexOf('"', close + 2);
      at = close + 1;
      while (text[at] === ' ') at++;
      // Otherwise the quote is part of the words, as in: "Halt!" cries a guard.
      if (close > 0 && ends(at)) cell = text.slice(start + 1, close).replaceAll('""', '"');
      else at = start;
    }
    while (!ends(at)) at++;
    grid.at(-1)?.push(cell ?? text.slice(start, at).trim());
    if (text[at] === '\n') grid.push([]);
  }
  return grid;
}
