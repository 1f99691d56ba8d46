import { refuse, spanText } from '../../../../engine';
import type { EditableRow, ImportedTable } from '../editable-table';
import { COLUMNS_NOTE, stackColumns } from './columns';
import { diceRange, inferDice, parseHeading } from './die';
import { COLUMN_LIMIT, checkRowLimit } from './limits';
import { parseRange, rangeFromDate } from './ranges';

const WEIGHT = /^(?:%|weights?|chance|percent|probability|odds)$/i;
const NUMBERS = /^(?:#|no\.?|number|roll|range|die|dice)$/i;

const isRangeHeader = ([cell = '']: string[]): boolean => NUMBERS.test(cell) || !!parseHeading(cell).dice;
const startsAtOne = ([cell = '']: string[]): boolean =>
  (parseRange(cell) ?? rangeFromDate(cell, 1))?.min === 1;

interface GridLayout {
  /** Whether the grid has a header. It is guessed if this is absent. */
  header?: boolean;
  /** The format leaves no doubt: no title or second header stands among the rows. */
  rowsOnly?: boolean;
}

/** A table from a grid, with or without a title, a header, ranges or weights. */
export function tableFromCells(
  grid: readonly (readonly string[])[],
  name: string,
  { header, rowsOnly }: GridLayout = {},
): ImportedTable {
  const notes: string[] = [];
  let body = grid
    .map((row) => row.map((cell) => cell.trim()))
    .filter((row, at) => (header && rowsOnly && !at) || row.some(Boolean));
  checkRowLimit(body.length - 20, name);
  const used = new Set<number>();
  for (const row of body) for (const [at, cell] of row.entries()) if (cell) used.add(at);
  if (used.size > COLUMN_LIMIT) refuse(`“${name}” has more than ${COLUMN_LIMIT} columns.`);
  const kept = [...used].sort((a, b) => a - b);
  body = body.map((row) => kept.map((at) => row[at] ?? ''));

  const isNumbered = ([cell = '']: string[]): boolean => !!(parseRange(cell) ?? rangeFromDate(cell, 0));
  const top = rowsOnly
    ? 0
    : body.findIndex((row) => row.filter(Boolean).length > 1 || (kept.length > 1 && isNumbered(row)));
  const [above, ...skipped] = body.splice(0, top < 10 ? top : 0).map((row) => row.join(''));
  for (const line of skipped) notes.push(`“${line}”, above the rows, was left out.`);
  const heading = parseHeading(above ?? name);

  // Two header rows: names for groups of columns above the real one, or units below it.
  const [upper = [], lower = [], third = []] = body;
  if (
    !rowsOnly &&
    header !== false &&
    kept.length > 1 &&
    !isNumbered(upper) &&
    !isNumbered(lower) &&
    startsAtOne(third) &&
    [upper, lower].some(isRangeHeader)
  ) {
    const [dropped = []] = body.splice(isRangeHeader(upper) || !isRangeHeader(lower) ? 1 : 0, 1);
    notes.push(`“${dropped.filter(Boolean).join(', ')}” was taken for a second header and left out.`);
  }

  const first = body[0] ?? [];
  const [corner = ''] = first;
  const labelled = parseHeading(corner);
  const isDie = !!labelled.dice && !labelled.words;
  const counts =
    kept.length > 1 && body.filter(isNumbered).length * 2 >= body.length - 1 && body.some(isNumbered);
  const isHeader =
    header ??
    (!isNumbered(first) &&
      (body.length > 1 || isDie || NUMBERS.test(corner)) &&
      (kept.length > 1 || isDie || /^(result|name|text)s?$/i.test(corner)));
  let columns = (isHeader && body.shift()) || kept.map(() => '');
  if (isHeader && !header && !counts && !isDie && !first.some((cell) => WEIGHT.test(cell)))
    notes.push(`“${first.join(', ')}” was read as the header.`);
  const stacked = stackColumns(columns, body);
  if (stacked) {
    body = stacked;
    columns = columns.slice(0, stacked[0]?.length);
    notes.push(COLUMNS_NOTE);
  }
  const title =
    heading.words ||
    (isHeader && (labelled.dice ? labelled.words : '')) ||
    columns.findLast(Boolean) ||
    'Untitled table';
  checkRowLimit(body.length, title);
  if (!body.length) refuse(`“${title}” has no rows.`);

  const take = (at: number): string[] => {
    columns = columns.filter((_, other) => other !== at);
    return body.map((row) => row.splice(at, 1).join(''));
  };
  const stated = (isHeader && labelled.dice) || heading.dice;
  const weightColumn = columns.findIndex(
    (column, at) => WEIGHT.test(column) && !body.some((row) => /\d ?[-‐-―−] ?\d/.test(row[at] ?? '')),
  );
  let marks: string[];
  if (kept.length > 2 && /^(range.?)?(start|min|from|low)$/i.test(columns[0] ?? '')) {
    const lows = take(0);
    marks = take(0).map((high, at) => [lows[at], high].filter(Boolean).join('-'));
  } else if (
    kept.length > 1 &&
    weightColumn !== 0 &&
    (counts || (isHeader && (isDie || NUMBERS.test(corner))))
  )
    marks = take(0);
  else if (kept.length > 1 && weightColumn >= 0) marks = weightsToRanges(take(weightColumn), notes);
  else {
    const from = stated ? diceRange(stated).min : 1;
    marks = body.map((_, at) => `${from + at + (stated === 'd66' ? 4 * Math.floor(at / 6) : 0)}`);
  }
  if (runsDownward(marks)) for (const list of [marks, body]) list.reverse();
  const rows = withZeroAsHighest(rowsOf(marks, body, stated, notes), stated, notes);
  const dice = stated || inferDice(rows);
  if (dice.startsWith('d67r67'))
    notes.push('“d66” means two d6 read as digits, so this is rolled on “d67r67”: 1 to 66, evenly.');
  return {
    table: { title, dice, columns, rows, deck: false },
    notes,
    ...(!rowsOnly && { header: isHeader }),
  };
}

function runsDownward(marks: string[]): boolean {
  const lows = marks.map((mark) => parseRange(mark)?.min ?? Number.NaN);
  return lows.every((low, at) => low < (lows[at - 1] ?? Infinity));
}

/** A d10 is marked 0 to 9 and a d100 00 to 99, where the zero is the highest face. */
function withZeroAsHighest(rows: EditableRow[], dice: string, notes: string[]): EditableRow[] {
  const sides = Number(/^d(100?)$/.exec(dice)?.[1]);
  const lowest = rows.reduce((least, { min }) => Math.min(least, min), 1);
  const highest = rows.reduce((most, { max }) => Math.max(most, max), 0);
  if (lowest !== 0 || highest !== sides - 1) return rows;
  notes.push(`The die’s 0 was read as its ${sides}.`);
  return [
    ...rows.flatMap((row) => (row.min ? [row] : row.max ? [{ ...row, min: 1 }] : [])),
    ...rows.filter(({ min }) => !min).map((row) => ({ ...row, min: sides, max: sides })),
  ];
}

function weightsToRanges(cells: string[], notes: string[]): string[] {
  const weights = cells.map((cell, at) => {
    const weight = Number(cell.normalize('NFKC').replace('%', '').replace(',', '.'));
    if (weight >= 0.001 && weight <= 1e5) return weight;
    notes.push(`Row ${at + 1} has the weight “${cell}”, which was read as 1.`);
    return 1;
  });
  const scale =
    [1, 10, 100].find((by) =>
      weights.every((weight) => Math.abs(weight * by - Math.round(weight * by)) < 1e-6),
    ) ?? 1000;
  if (scale > 1) notes.push(`The weights were multiplied by ${scale} to make them whole.`);
  let total = 0;
  return weights.map((weight) => {
    const min = total + 1;
    total += Math.round(weight * scale);
    if (total > 999_999) refuse('The weights add up to more than 999,999.');
    return `${min}-${total}`;
  });
}

function rowsOf(marks: string[], body: string[][], stated: string, notes: string[]): EditableRow[] {
  let highest = 0;
  let next = 1;
  for (const mark of marks) highest = Math.max(highest, parseRange(mark)?.max ?? 0);
  return body.map((cells, at) => {
    const mark = marks[at] ?? '';
    const after = parseRange(marks[at + 1] ?? '')?.min ?? 0;
    const date = rangeFromDate(mark, next);
    const written = date ? undefined : parseRange(mark);
    let span = written ?? date;
    if (span && date)
      notes.push(
        `“${mark}” looks like a range that a spreadsheet turned into a date. It was read as ${spanText(span)}.`,
      );
    if (!span) {
      span = after > next ? { min: next, max: after - 1 } : { min: highest + 1, max: highest + 1 };
      notes.push(
        `Row ${at + 1} has ${mark ? `“${mark}” for its` : 'no'} range. It was given ${spanText(span)}.`,
      );
    }
    let { min, max } = span;
    if (written?.open) {
      const reach = stated ? diceRange(stated) : span;
      if (written.open > 0) max = Math.max(max, reach.max);
      else min = Math.min(min, reach.min);
      notes.push(`“${mark}” was read as ${spanText({ min, max })}.`);
    }
    next = max + 1;
    highest = Math.max(highest, max);
    return { min, max, cells };
  });
}
