import { Parser } from 'htmlparser2';
import type { ImportedTable } from '../editable-table';
import { tableFromCells } from './cells';
import {
  CellTally,
  COLUMN_LIMIT,
  checkCellLimit,
  checkHtmlDepth,
  checkRowLimit,
  checkTableLimit,
} from './limits';

const UNSHOWN = /^(?:script|style|nav|template|title)$/;
const INLINE = /^(?:[abisu]|em|strong|span|su[bp]|code|font|small|mark|abbr)$/;

interface Cell {
  text: string;
  isHeader: boolean;
  across: number;
  down: number;
}

/** A table or a list, with the heading above it. */
interface Block {
  heading: { text: string };
  isList: boolean;
  rows: Cell[][];
}

export function isWebPage(text: string): boolean {
  return /^\s*<(?:!doctype|html)/i.test(text) || /^\s*<[\s\S]*<(?:tr|li)[\s>]/i.test(text);
}

function blocksOf(html: string): Block[] {
  const blocks: Block[] = [];
  const open: Block[] = [];
  let heading = { text: '' };
  let target: { text: string } | undefined;
  let [hidden, depth, elements] = [0, 0, 0];
  const write = (text: string): void => {
    if (target && !hidden) target.text += text;
  };
  // A list inside a cell or an item is only more of its words.
  let innerLists = 0;
  const onopentag = (tag: string, { colspan, rowspan }: Record<string, string>): void => {
    checkHtmlDepth(++depth);
    if (!INLINE.test(tag)) checkCellLimit(++elements);
    if (UNSHOWN.test(tag)) hidden++;
    if (hidden) return;
    if (!INLINE.test(tag)) write(' ');
    const block = open.at(-1);
    const isList = tag === 'ol' || tag === 'ul';
    if (isList && block) innerLists++;
    else if (isList || tag === 'table') {
      const added = { heading, isList, rows: [] };
      blocks.push(added);
      open.push(added);
      [heading, target] = [{ text: '' }, undefined];
    } else if (!block) {
      if (/^h\d$/.test(tag)) target = heading = { text: '' };
    } else if (tag === 'caption') target = block.heading = { text: '' };
    else if (tag === 'tr') block.rows.push([]);
    else if (tag === 'td' || tag === 'th' || (tag === 'li' && block.isList && !innerLists)) {
      const across = Math.max(1, Math.min(COLUMN_LIMIT, Number(colspan) || 1));
      const cell = { text: '', isHeader: tag === 'th', across, down: Number(rowspan) || 1 };
      if (tag === 'li' || !block.rows.length) block.rows.push([]);
      block.rows.at(-1)?.push(cell);
      target = cell;
    }
  };
  const onclosetag = (tag: string): void => {
    depth--;
    if (UNSHOWN.test(tag)) hidden--;
    if (hidden) return;
    if (!INLINE.test(tag)) write(' ');
    if (/^[ou]l$/.test(tag) && innerLists) innerLists--;
    else if (/^(?:[ou]l|table)$/.test(tag)) {
      open.pop();
      target = undefined;
    } else if (/^h\d$/.test(tag) && !open.length) target = undefined;
  };
  new Parser({ onopentag, onclosetag, ontext: write }).end(html);
  return blocks;
}

const wordsOf = ({ text }: { text: string }): string => text.replace(/\s+/g, ' ').trim();

/** A cell that spans rows is repeated in each, and one that spans columns fills the first. */
function gridOf(rows: Cell[][], tally: CellTally): string[][] {
  const grid = rows.map((): string[] => []);
  rows.forEach((cells, top) => {
    let at = 0;
    for (const cell of cells) {
      while (grid[top]?.[at] !== undefined) at++;
      if (at > 2 * COLUMN_LIMIT) break;
      const words = wordsOf(cell);
      for (const row of grid.slice(top, top + Math.max(1, cell.down)))
        for (let step = 0; step < cell.across; step++) row[at + step] = tally.add(step ? '' : words);
    }
  });
  return grid.map((row) => Array.from(row, (cell) => cell ?? ''));
}

/** Every table in a web page, or its lists if it has no table. */
export function readWebPage(html: string, name: string, header?: boolean): ImportedTable[] {
  const blocks = blocksOf(html).filter(({ rows }) => rows.filter((cells) => cells.some(wordsOf)).length > 1);
  const tables = blocks.filter(({ isList }) => !isList);
  const chosen = tables[0] ? tables : blocks;
  checkTableLimit(chosen.length);
  const tally = new CellTally();
  const imported = chosen.map(({ heading, isList, rows }) => {
    checkRowLimit(rows.length - 1, name);
    const isMarked = rows[0]?.every(({ isHeader }) => isHeader) || undefined;
    const layout = { header: isList ? false : (header ?? isMarked) };
    return tableFromCells(gridOf(rows, tally), wordsOf(heading) || (isList ? name : ''), layout);
  });
  if (tables[0] && tables.length < blocks.length)
    imported[0]?.notes.push('The page’s lists were left out, and only its tables were read.');
  return imported;
}
