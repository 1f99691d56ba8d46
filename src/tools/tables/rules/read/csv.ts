import type { ImportedTable } from '../editable-table';
import { tableFromCells } from './cells';
import { fromExportedCells } from './exported';
import { splitCells } from './grid';
import { htmlToText } from './html';
import { checkRowLimit } from './limits';
import { parseRange, rangeFromDate } from './ranges';
import { parseNumberedLine } from './run-on';

/** How strongly text looks cut by `separator`, rather than a list whose words hold some. 0 if not at all. */
function separatorScore(sample: string, separator: string, named: boolean): number {
  const all = splitCells(sample, separator).filter((row) => row.some(Boolean));
  const top = all.findIndex((row) => row.length > 1);
  if (top < 0 || top > 9) return 0;
  const rows = all.slice(top);
  const cut = rows.filter((row) => row.length > 1);
  const marks = cut.map((row) => row.find(Boolean) ?? '');
  const numbered = marks.filter((mark) => parseRange(mark) ?? rangeFromDate(mark, 0)).length;
  // "1 Smoke" and "5 Brine" are whole rows, printed side by side.
  const pairs = cut.filter((row) => row.every((cell) => !cell || parseNumberedLine(cell)?.text));
  if (separator === '\t' && pairs.length * 2 > rows.length) return 0;
  // A tab after each number, with lines between, is wrapped text from a PDF.
  if (separator === '\t') return rows.length - cut.length > Number(named) ? 0 : 3;
  if (numbered * 2 >= rows.length && !/^\d+,\d00 /.test(sample)) return 2 + numbered / rows.length / 2;
  if (marks.filter((mark) => parseNumberedLine(mark)?.text).length * 2 > rows.length) return 0;
  const tight = !sample.includes(`${separator} `) || /(^|[,;]) *("|weight *([,;]|$))/im.test(sample);
  return (named || (tight && !top)) && cut.length > Number(!named) && cut.length >= rows.length * 0.9 ? 1 : 0;
}

/** Moves a column headed "Roll" or "d6" to the front, where ranges are looked for. */
function rangesFirst(grid: string[][]): string[][] {
  const top = grid.findIndex((row) => row.filter(Boolean).length > 1);
  const at = grid[top]?.findIndex((cell) => /^(roll|range|\d?d[\d%]+)$/i.test(cell)) ?? 0;
  const [first = '', ...rest] = grid[top + 1] ?? [];
  // Figures in the first column are its ranges, unless they are not the ones that start at 1.
  const counts =
    /^\d/.test(first) && (parseRange(first)?.min === 1 || parseRange(rest[at - 1] ?? '')?.min !== 1);
  if (at < 1 || counts || !parseRange(rest[at - 1] ?? '')) return grid;
  return grid.map((row) => [row[at] ?? '', ...row.filter((_, other) => other !== at)]);
}

/** CSV or TSV, or nothing if the text is neither. `named` says that its file's name calls it one. */
export function readCsv(
  whole: string,
  title: string,
  named: boolean,
  header?: boolean,
): ImportedTable | undefined {
  const [line = '', stated] = /^"?sep=(.)"?[,;\t]*\n/i.exec(whole) ?? [];
  const text = whole.slice(line.length);
  const sample = text.slice(0, 20_000);
  let separator = stated ?? /^"?title"?([,;\t]).*\n"?dice"?\1/.exec(sample)?.[1];
  let best = 0;
  for (const each of separator ? '' : '\t;,') {
    const score = separatorScore(sample, each, named);
    if (score > best) [best, separator] = [score, each];
  }
  // A sheet of one column shows only by its quotes.
  if (!separator && !(named && (header || /^".*"$/m.test(sample)))) return undefined;
  const grid = splitCells(text, separator ?? '\t');
  const exported = fromExportedCells(grid);
  if (exported) return exported;
  checkRowLimit(grid.filter((row) => row.some(Boolean)).length - 20, title);
  let marked = false;
  const shown = grid.map((row) =>
    row.map((cell) => {
      const words = htmlToText(cell);
      marked ||= /[<&]/.test(cell) && words !== cell.replace(/\s+/g, ' ').trim();
      return words;
    }),
  );
  const filled = shown.filter((row) => row.some(Boolean));
  const total =
    filled.length > 2 && filled.at(-1)?.find((cell) => /^(total|sum):?$/i.test(cell)) && filled.pop();
  const read = tableFromCells(rangesFirst(filled), title, { header });
  if (total) read.notes.push(`The last row, “${total.join(', ')}”, was taken for a sum and left out.`);
  if (marked) read.notes.push('HTML was turned into plain text.');
  return read;
}
