import type { ImportedTable } from '../editable-table';
import { tableFromCells } from './cells';
import { COLUMNS_NOTE, stackTextColumns } from './columns';
import { parseHeading } from './die';
import { htmlToText } from './html';
import { checkRowLimit, checkTableLimit, linesOf } from './limits';
import { joinLines, withoutPageBreaks } from './page-breaks';
import { differsInStyle, type NumberedLine, parseNumberedLine, splitRunOnLine } from './run-on';

const BULLET = /^[-*+•·▪◦] +/;

/** A line without Markdown's bold, or italics round all of it. */
export function withoutEmphasis(line: string): string {
  return line.replace(/\*\*([^*]+)\*\*/g, '$1').replace(/^(\*|__?)([^\s*_][^*_]*)\1$/, '$2');
}

/** Numbered and bare lists, and text from a PDF. */
export function readText(text: string, name: string): ImportedTable[] {
  const lines = linesOf(text).map((line) => withoutEmphasis(line.replace(/[^\S\t]+/g, ' ').trim()));
  // After an empty line, a heading with a die, or one above a fresh 1, starts another table.
  const parts: string[][] = [[]];
  let part = parts[0] ?? [];
  let numbered: NumberedLine | undefined;
  let inOrder = 0;
  lines.forEach((line, at) => {
    const entry = parseNumberedLine(line);
    const restarts =
      !entry && numbered && parseNumberedLine(lines[at + 1] || (lines[at + 2] ?? ''))?.min === 1;
    // A new page may repeat the heading.
    const isHeading = !lines[at - 1] && /^(#+ |d\d+ )/i.test(line) && !(numbered && line === part[0]);
    if (line && part.length > 1 && (restarts || isHeading)) {
      part = [];
      checkTableLimit(parts.push(part));
      numbered = undefined;
      inOrder = 0;
    }
    if (line) part.push(line);
    if (entry && numbered && entry.min === numbered.max + 1) inOrder++;
    numbered = entry ?? numbered;
    // Refuses early a list that is too long, even if each numbered row takes five lines.
    checkRowLimit(Math.max(inOrder, part.length / (numbered ? 5 : 2)), name || 'The list');
  });
  return parts.map((each) => readList(each, name));
}

function readList(printed: string[], name: string): ImportedTable {
  const notes: string[] = [];
  const unbroken = withoutPageBreaks(printed, notes);
  const stacked = stackTextColumns(unbroken);
  if (stacked) notes.push(COLUMNS_NOTE);
  const written = stacked ?? unbroken;
  const roman = [1, 2].every((min) =>
    written.some((line) => !parseNumberedLine(line) && parseNumberedLine(line, true)?.min === min),
  );
  // A run-on table that a PDF also wrapped is cut as one line.
  const opening = written.findIndex((line) => parseNumberedLine(line));
  const [opener = '', ...rest] = written.slice(opening);
  const isFlowing =
    opening >= 0 &&
    splitRunOnLine(opener).length > 1 &&
    !rest.some((line) => parseNumberedLine(line)?.min === (parseNumberedLine(opener)?.max ?? 0) + 1);
  const lines = (isFlowing ? [...written.slice(0, opening), [opener, ...rest].join(' ')] : written).flatMap(
    (line, at, all) => {
      const own = parseNumberedLine(line);
      const follows =
        own &&
        (parseNumberedLine(all[at + 1] ?? '')?.min === own.max + 1 ||
          parseNumberedLine(all[at - 1] ?? '')?.max === own.min - 1);
      const cut = follows || (!own && all.length > 3 && at < all.length - 1) ? [line] : splitRunOnLine(line);
      if (cut.length > 1) notes.push(`The line “${line.slice(0, 30)}…” was cut at each number.`);
      for (const row of cut.length > 1 ? cut : [])
        if (/ \d+[-–]\d+ /.test(row)) notes.push(`“${row.slice(0, 80)}” may be more than one row.`);
      return cut;
    },
  );
  checkRowLimit(lines.length / 5, name || 'The list');
  // "6- Miss" is an open range, but a dash after every number is only punctuation.
  const isDashed = lines.filter((line) => /^\d+[-–] /.test(line)).length > 1;
  const entries = lines.map((line) =>
    parseNumberedLine(isDashed ? line.replace(/^(\d+)[-–] /, '$1. ') : line, roman),
  );
  const found = entries.filter((entry) => !!entry);
  const rising = found.filter((entry, at) =>
    found.slice(Math.max(0, at - 2), at).some(({ max }) => entry.min === max + 1),
  ).length;
  // Ranges that climb from 1 are numbering, even if every step is a gap or an overlap.
  const climbs =
    found.length > 2 &&
    found[0]?.min === 1 &&
    found.some(({ min, max }) => max > min) &&
    found.every(({ min }, at) => min >= (found[at - 1]?.max ?? 0));
  // Falling numbers alone may be counts, as in "3 wolves" and "2 bears".
  const falls =
    found.length * 2 > lines.length &&
    found.filter(({ max }, at) => max + 1 === found[at - 1]?.min).length * 2 >= found.length &&
    (found.at(-1)?.min === 1 ||
      found.some(({ min, max, open }) => open || max > min) ||
      !!parseHeading(lines[0] ?? '').dice);
  const isNumbered =
    found.length > 0 &&
    (climbs || falls || found.every((entry) => entry.punctuation || entry.max > entry.min)
      ? found.length > 1 || lines.length < 3
      : rising * 3 >= found.length && ((found[0]?.min ?? 0) < 2 || found.length * 2 > lines.length));

  const [top = '', second = ''] = lines;
  const isTitled =
    (/^#+ |^1?d[\d%]+\b|:$|\(\d*d[\d%]+\)$/i.test(top) && !/^1d\d+ \p{Ll}/u.test(top)) ||
    (/^\dd\d+ \p{Lu}/u.test(top) && !parseHeading(second).dice) ||
    (!BULLET.test(top) && BULLET.test(second));
  const start = isNumbered ? entries.findIndex(Boolean) : Number(isTitled && lines.length > 1);
  const [heading = name, ...skipped] = lines.slice(0, start).map((line) => line.replace(/^#+ /, ''));
  const dice = parseHeading(heading).dice ? '' : skipped.map((line) => parseHeading(line).dice).find(Boolean);
  for (const line of skipped)
    if (parseHeading(line).words) notes.push(`“${line}”, above the rows, was left out.`);
  const title = `${dice ?? ''} ${heading}${parseHeading(heading).words || !start ? '' : ` ${name}`}`.trim();

  const grid = isNumbered
    ? joinWrappedLines(lines, entries, start, falls, notes)
    : lines.slice(start).map((line) => [line.replace(BULLET, '')]);
  checkRowLimit(grid.length, title);
  if (isNumbered && grid.length > 1 && grid.every(([mark]) => mark === '1')) {
    for (const [at, row] of grid.entries()) row[0] = `${at + 1}`;
    notes.push('Every row was numbered 1, so they were numbered in order.');
  }
  const shown = grid.map((row) => row.map(htmlToText));
  if (shown.some((row, at) => row.join() !== grid[at]?.join() && /[<&]/.test(`${grid[at]}`)))
    notes.push('HTML was turned into plain text.');
  const read = tableFromCells(shown, title, { header: false, rowsOnly: true });
  return { table: read.table, notes: [...notes, ...read.notes] };
}

function joinWrappedLines(
  lines: string[],
  entries: (NumberedLine | undefined)[],
  start: number,
  falls: boolean,
  notes: string[],
): string[][] {
  const nextEntries: (NumberedLine | undefined)[] = entries.map(() => undefined);
  for (let at = lines.length - 2; at >= 0; at--) nextEntries[at] = entries[at + 1] ?? nextEntries[at + 1];
  const rows: { entry: NumberedLine; more: string[] }[] = [];
  lines.forEach((line, at) => {
    if (at < start) return;
    const entry = entries[at];
    const last = rows.at(-1);
    const model = last && { ...last.entry, text: last.entry.text || (last.more[0] ?? '') };
    // "50 GP" between rows 1 and 2 is the end of row 1.
    const interrupts =
      entry &&
      model &&
      !entry.punctuation &&
      entry.min > model.max + 2 &&
      nextEntries[at]?.min === model.max + 1;
    const isStray =
      entry &&
      model &&
      entry.min === entry.max &&
      (interrupts || differsInStyle(entry, model) || (!last.entry.text && !!entry.text)) &&
      (entry.min !== (falls ? model.min - 1 : model.max + 1) || nextEntries[at]?.min === entry.min);
    if (entry && !isStray) rows.push({ entry, more: [] });
    else last?.more.push(line);
  });
  const joined = rows
    .filter(({ entry, more }) => more.length > (entry.text ? 0 : 1))
    .map(({ entry }) => entry.rangeText);
  if (joined.length)
    notes.push(`Wrapped lines were joined in ${joined.length > 1 ? 'rows' : 'row'} ${joined.join(', ')}.`);
  return rows.map(({ entry, more }) => {
    const text = joinLines([entry.text, ...more], notes);
    if (!text) notes.push(`Row ${entry.rangeText} has no text.`);
    return [entry.rangeText, ...text.split('\t')];
  });
}
