import { diceRange, parseHeading } from './die';
import { parseRange, RANGE } from './ranges';
import { differsInStyle, type NumberedLine, parseNumberedLine } from './run-on';

// Books print a long table in two or three columns, side by side.

export const COLUMNS_NOTE = 'The table was printed in columns side by side, which were read as one.';
const LATER_RANGE = new RegExp(`(?<=\\s)${RANGE}[.):]?(?=\\s)`, 'g');

/** A grid's groups of columns as one group, or nothing if it has none. `header` is all empty if there is none. */
export function stackColumns(header: string[], body: string[][]): string[][] | undefined {
  for (let width = 2; width * 2 <= header.length; width++) {
    if (header.length % width || header.some((cell, at) => cell && cell !== header[at % width])) continue;
    const rows = body
      .flatMap((row) => row.flatMap((_, at) => (at % width ? [] : [row.slice(at, at + width)])))
      .filter((cells) => cells.some(Boolean))
      .map((cells) => ({ cells, min: 0, max: -1, ...parseRange(cells[0] ?? '') }))
      .sort((a, b) => a.min - b.min);
    // A repeated header is proof enough. Without one, the numbers must run on unbroken.
    const fits = rows.every(({ min, max }, at) => {
      const last = rows[at - 1];
      return min <= max && (!last || (header[width] ? min > last.min : min === last.max + 1));
    });
    if (fits && rows.length > Math.max(body.length, header[width] ? 0 : 3))
      return rows.map(({ cells }) => cells);
  }
}

/** A numbered line cut where a second row, which starts at `min`, begins. */
function cutAt(line: string, min: number): { left: string; right: string; max: number } | undefined {
  const own = parseNumberedLine(line);
  for (const { index } of own ? line.matchAll(LATER_RANGE) : []) {
    const entry = parseNumberedLine(line.slice(index, index + 40));
    if (!own || entry?.min !== min || differsInStyle(entry, own)) continue;
    const left = line.slice(0, index).trim();
    if (parseNumberedLine(left)?.text) return { left, right: line.slice(index), max: entry.max };
  }
}

/** Rows that run down one column and then down the next. */
function readDown(lines: string[], entries: (NumberedLine | undefined)[], top: number): string[] | undefined {
  let max = entries.findLast(Boolean)?.max ?? top;
  if (max >= top) return undefined;
  const right: string[] = [];
  let uncut = 0;
  const left = lines.map((line, at) => {
    const cut = entries[at] && !uncut ? cutAt(line, max + 1) : undefined;
    if (entries[at] && !cut) uncut++;
    if (cut) right.push(cut.right);
    max = cut?.max ?? max;
    return cut?.left ?? line;
  });
  if (right.length < 2 || uncut > right.length) return undefined;
  const rightEntries = right.map((line) => parseNumberedLine(line));
  return [...left, ...(readDown(right, rightEntries, top) ?? right)];
}

/** Rows that run across, two to a line. */
function readAcross(lines: string[], entries: (NumberedLine | undefined)[]): string[] | undefined {
  const rows: string[] = [];
  for (const [at, line] of lines.entries()) {
    const entry = entries[at];
    const cut = entry && cutAt(line, entry.max + 1);
    if (entry && at < lines.length - 1 && (!cut || entries[at + 1]?.min !== cut.max + 1)) return undefined;
    rows.push(...(cut ? [cut.left, cut.right] : [line]));
  }
  return rows.length > lines.length + 1 ? rows : undefined;
}

/** Lines of text that each hold several rows as one row a line, or nothing if they do not. */
export function stackTextColumns(lines: string[]): string[] | undefined {
  const entries = lines.map((line) => parseNumberedLine(line));
  const { dice } = parseHeading(entries[0] ? '' : (lines[0] ?? ''));
  const rows = readDown(lines, entries, dice ? diceRange(dice).max : Infinity) ?? readAcross(lines, entries);
  // Each column may have its own copy of the heading.
  return rows?.map((line, at) => (entries[at] ? line : line.replace(/^(.{3,80}?)(?:\s\1)+$/, '$1')));
}
