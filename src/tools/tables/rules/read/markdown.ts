import type { ImportedTable } from '../editable-table';
import { tableFromCells } from './cells';
import { htmlToText } from './html';
import { CellTally, checkCellLimit, checkRowLimit, checkTableLimit, linesOf } from './limits';
import { withMarkupNoted } from './markup';
import { diceRollerText } from './obsidian';
import { readText, withoutEmphasis } from './text';

const DICE_CODE = /`dice(?:-mod|\+|-)?: ?([^`]+)`/g;

/** The line of dashes under a table's header. */
export function isHeaderDivider(line: string): boolean {
  return /^[\s|:-]+$/.test(line) && line.includes('|') && line.includes('-');
}

/** Every table in a note, titled by the heading above it or else by its column. */
export function readMarkdown(text: string, name: string): ImportedTable[] {
  const lines = linesOf(text).map((line) => line.trim().replace(/^>[> ]*/, ''));
  checkCellLimit(lines.reduce((bars, line) => bars + line.split('|').length - 1, 0));
  const imported: ImportedTable[] = [];
  const tally = new CellTally();
  let heading = '';
  let loose: string[] = [];
  const prose: string[] = [];
  const add = ({ table, notes }: ImportedTable, more: string[]): void =>
    checkTableLimit(imported.push(withMarkupNoted({ table, notes: [...notes, ...more] })));
  const endSection = (): void => {
    const items = loose.filter((line) => /^(?:[-*+]|\d+[.)]) /.test(line));
    const isList = items.length > 1 && items.length === loose.length;
    const notes: string[] = [];
    const list = isList && items.map((item) => tally.add(cellText(item, notes))).join('\n');
    for (const read of list ? readText(list, heading || name) : []) add(read, notes);
    if (!isList) for (const line of loose) prose.push(line);
    loose = [];
  };
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? '';
    if (line.includes('|') && isHeaderDivider(lines[at + 1] ?? '')) {
      const isOwn = !loose.some((each) => each.includes('[['));
      endSection();
      const notes: string[] = [];
      const grid = [cellsOf(line.replaceAll('`', ''), notes)];
      // An empty line ends a table only if another header, or no row, comes next.
      for (at += 2; at < lines.length; at++) {
        const row = lines[at] ?? '';
        if (row && (!row.includes('|') || row.startsWith('#') || isHeaderDivider(lines[at + 1] ?? ''))) break;
        if (row) grid.push(cellsOf(row, notes).map((cell) => tally.add(cell)));
        checkRowLimit(grid.length - 20, heading || name);
      }
      at--;
      if (grid.length < 2) prose.push(line);
      else add(tableFromCells(grid, isOwn ? heading : '', { header: true, rowsOnly: true }), notes);
      heading = '';
    } else if (/^#+ /.test(line) || (!heading && /^\*\*[^*]+\*\*$/.test(line))) {
      endSection();
      heading = cellText(line.replace(/^#+ /, ''), []);
    } else if (/^\^[\w-]+$/.test(line)) {
      endSection();
      const named = imported.at(-1);
      if (named) named.table.alias = line.slice(1);
    } else if (line) loose.push(line);
  }
  endSection();
  if (prose.length)
    imported[0]?.notes.push(
      `Text outside the tables was left out: ${prose.length} of the lines, from “${prose[0]?.slice(0, 60)}”.`,
    );
  return imported;
}

function cellsOf(line: string, notes: string[]): string[] {
  const cells = line
    .replace(/\\[\\|]/g, (pair) => `&#${pair.charCodeAt(1)};`)
    .replace(DICE_CODE, (code) => code.replaceAll('|', '&#124;'))
    .split('|');
  return cells.slice(line.startsWith('|') ? 1 : 0).map((cell) => cellText(cell, notes));
}

function cellText(cell: string, notes: string[]): string {
  return htmlToText(
    withoutEmphasis(
      cell
        .trim()
        .replace(/\\([!-/:-@[-`{-~])/g, (_, sign: string) => `&#${sign.charCodeAt(0)};`)
        .replace(DICE_CODE, (_, roll: string) => diceRollerText(roll, notes))
        .replace(/\[\[[^[\]^]*\^([\w-]+)(?:(?:\||&#124;)[^[\]]*)?\]\]/g, '[[$1]]')
        .replace(/!?\[[^[\]]*\]\([^()[#]*#\^([\w-]+)\)/g, '[[$1]]')
        .replace(/!?\[([^[\]]*)\]\([^()[]*\)/g, '$1'),
    ),
  );
}
