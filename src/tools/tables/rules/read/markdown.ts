import type { ImportedTable } from '../editable-table';
import { tableFromCells } from './cells';
import { htmlToText } from './html';
import { readText } from './text';

/** The line of dashes under a table's header. */
export function isHeaderDivider(line: string): boolean {
  return /^[\s|:-]+$/.test(line) && line.includes('|') && line.includes('-');
}

/** Every table in a note, titled by the heading above it or else by its column. */
export function readMarkdown(text: string, name: string): ImportedTable[] {
  const lines = text.split('\n').map((line) => line.trim().replace(/^>[> ]*/, ''));
  const imported: ImportedTable[] = [];
  let heading = '';
  let loose: string[] = [];
  const prose: string[] = [];
  const endSection = (): void => {
    const items = loose.filter((line) => /^(?:[-*+]|\d+[.)]) /.test(line));
    const isList = items.length > 1 && items.length === loose.length;
    for (const read of isList ? readText(items.map(cellText).join('\n'), heading || name) : [])
      imported.push(read);
    if (!isList) for (const line of loose) prose.push(line);
    loose = [];
  };
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? '';
    if (line.includes('|') && isHeaderDivider(lines[at + 1] ?? '')) {
      const isOwn = !loose.some((each) => each.includes('[['));
      endSection();
      const grid = [cellsOf(line.replaceAll('`', ''))];
      // An empty line ends a table only if another header, or no row, comes next.
      for (at += 2; at < lines.length; at++) {
        const row = lines[at] ?? '';
        if (row && (!row.includes('|') || row.startsWith('#') || isHeaderDivider(lines[at + 1] ?? ''))) break;
        if (row) grid.push(cellsOf(row));
      }
      at--;
      if (grid.length < 2) prose.push(line);
      else imported.push(tableFromCells(grid, isOwn ? heading : '', true));
      heading = '';
    } else if (/^#+ /.test(line)) {
      endSection();
      heading = cellText(line.replace(/^#+ /, ''));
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

function cellsOf(line: string): string[] {
  const cells = line.replace(/\\[\\|]/g, (pair) => `&#${pair.charCodeAt(1)};`).split('|');
  return cells.slice(line.startsWith('|') ? 1 : 0).map(cellText);
}

function cellText(cell: string): string {
  return htmlToText(
    cell
      .replace(/\\([!-/:-@[-`{-~])/g, (_, sign: string) => `&#${sign.charCodeAt(0)};`)
      .replace(
        /`dice: ?([^`]+)`/g,
        (_, roll: string) => `[[${/\[\[([^[\]]*)\]\]/.exec(roll)?.[1] ?? roll.trim()}]]`,
      )
      .replace(/\[\[[^[\]^]*\^([\w-]+)\]\]/g, '[[$1]]')
      .replace(/!?\[([^[\]]*)\]\([^()[]*\)/g, '$1')
      .replace(/\*\*([^*]+)\*\*/g, '$1'),
  );
}
