import { grouped, NOTE_LIMIT, refuse } from '../../../../engine';
import { COLUMN_LIMIT } from '../../records';

export { COLUMN_LIMIT };
export const FILE_MEGABYTES = 5;
const LINE_COUNT_LIMIT = 100_000;
/** In characters: a line, which may be a whole table, or a Foundry result with its markup. */
export const PASSAGE_LIMIT = 100_000;
const TABLE_LIMIT = 1000;
const ROW_LIMIT = 10_000;
/** Room for the largest table, with its ranges. */
const CELL_LIMIT = 600_000;
const HTML_DEPTH_LIMIT = 1000;
/** Merged cells and repeated links can make the tables far longer than their file. */
const TEXT_LIMIT = 10_000_000;

const SPLIT = 'Split it into smaller files.';

export function checkLineLimit(text: string, name: string): void {
  const ends = /\r{0,2}\n|[\r\v\f\x85\u2028\u2029]/g;
  for (let lines = 1; ends.test(text); lines++)
    if (lines > LINE_COUNT_LIMIT)
      refuse(`${name} has more than ${grouped(LINE_COUNT_LIMIT)} lines. ${SPLIT}`);
}

export function checkTableLimit(count: number): void {
  if (count > TABLE_LIMIT) refuse(`This has more than ${grouped(TABLE_LIMIT)} tables. ${SPLIT}`);
}

export function checkRowLimit(count: number, title: string): void {
  if (count > ROW_LIMIT)
    refuse(`“${title.slice(0, 80)}” has more than ${grouped(ROW_LIMIT)} rows. Split it into smaller tables.`);
}

export function checkCellLimit(count: number): void {
  if (count > CELL_LIMIT)
    refuse(`This has more than ${grouped(CELL_LIMIT)} cells, with the empty ones. ${SPLIT}`);
}

export function checkHtmlDepth(depth: number): void {
  if (depth > HTML_DEPTH_LIMIT)
    refuse('This page is nested too deeply. Copy the table out of it, and paste it here.');
}

export function checkLength(text: string, limit: number): void {
  if (text.length > limit)
    refuse(`The text that starts “${text.slice(0, 40)}” has more than ${grouped(limit)} characters.`);
}

export function linesOf(text: string): string[] {
  const lines = text.split('\n');
  for (const line of lines) checkLength(line, PASSAGE_LIMIT);
  return lines;
}

/** Counts a file's cells as they are made, and refuses as soon as they pass a limit. */
export class CellTally {
  private cells = 0;
  private characters = 0;

  add(cell: string): string {
    checkLength(cell, NOTE_LIMIT);
    checkCellLimit(++this.cells);
    this.characters += cell.length;
    if (this.characters > TEXT_LIMIT)
      refuse(`These tables have more than ${grouped(TEXT_LIMIT)} characters. ${SPLIT}`);
    return cell;
  }
}
