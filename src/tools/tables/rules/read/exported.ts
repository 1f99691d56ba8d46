import type { EditableTable, ImportedTable } from '../editable-table';
import { tableFromCells } from './cells';
import { COLUMN_LIMIT, checkRowLimit } from './limits';

// The app's own exports are read exactly, with none of the tidying that other files need.

const WHOLE = /^-?\d{1,9}$/;

/** Each line is a row's lowest and highest numbers, then its cells. Nothing if one has been edited out of that shape. */
function readExactRows(head: Omit<EditableTable, 'rows'>, lines: string[][]): ImportedTable | undefined {
  checkRowLimit(lines.length, head.title);
  const width = head.columns.length;
  const fits = ([min = '', max = '', ...cells]: string[]): boolean =>
    WHOLE.test(min) && WHOLE.test(max) && +min <= +max && !cells.slice(width).some(Boolean);
  if (!width || width > COLUMN_LIMIT || !lines.length || !lines.every(fits)) return undefined;
  const rows = lines.map((line) => ({
    min: Number(line[0]),
    max: Number(line[1]),
    cells: head.columns.map((_, at) => line[at + 2] ?? ''),
  }));
  return { table: { ...head, rows }, notes: [] };
}

export function fromExportedCells(grid: string[][]): ImportedTable | undefined {
  if (grid[0]?.[0] !== 'title' || grid[1]?.[0] !== 'dice') return undefined;
  const lines = grid
    .filter((row) => row.some(Boolean))
    .map((row) => row.map((cell) => cell.replace(/(^|[;\t\n])'/g, '$1')));
  const top = lines.findIndex(([key]) => !/^(title|dice|deck|id)$/.test(key ?? ''));
  const { title = '', dice = '', deck = '', id } = Object.fromEntries(lines.slice(0, top));
  const head = { title, dice, deck: /^y/i.test(deck), ...(id && { alias: id }) };
  const [header = [], ...body] = lines.slice(top);
  const exact = header[0] === 'range_start' && readExactRows({ ...head, columns: header.slice(2) }, body);
  if (exact) return exact;
  const { table, notes } = tableFromCells(lines.slice(top), title);
  return { table: { ...table, ...head }, notes };
}

export function fromExportedMarkdown(text: string): ImportedTable | undefined {
  const [mark, heading = '', header = '', , ...body] = text.split('\n').filter(Boolean);
  const kind = /^<!-- Rushlight (table|deck) -->$/.exec(mark ?? '')?.[1];
  if (!kind || !heading.startsWith('# ')) return undefined;
  const alias = body.at(-1)?.startsWith('^') && body.pop()?.slice(1);
  if (![header, ...body].every((line) => /^\|.*\| *$/.test(line))) return undefined;
  checkRowLimit(body.length, heading.slice(2));
  const unescaped = (cell: string): string =>
    cell
      .trim()
      .replace(
        /\\(\W|_)|&#([1-9]\d{0,4});|<br>/g,
        (_, sign, code) => sign ?? String.fromCharCode(code ?? 10),
      );
  const cellsOf = (line: string): string[] =>
    line
      .replace(/\\[\\|]/g, (pair) => `&#${pair.charCodeAt(1)};`)
      .split('|')
      .slice(1, -1)
      .map(unescaped);
  const [dice = '', ...columns] = cellsOf(header);
  return readExactRows(
    { title: unescaped(heading.slice(2)), dice, columns, deck: kind === 'deck', ...(alias && { alias }) },
    body.map((line) => {
      const [range = '', ...cells] = cellsOf(line);
      const [, min = '', max = min] = /^(-?\d+)(?:[–-](-?\d+))?$/.exec(range) ?? [];
      return [min, max, ...cells];
    }),
  );
}
