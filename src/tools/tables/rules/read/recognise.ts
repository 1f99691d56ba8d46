import { refuse } from '../../../../engine';
import type { ImportedTable } from '../editable-table';
import { readCsv } from './csv';
import { decodeText } from './decode';
import { fromExportedMarkdown } from './exported';
import { isJson, readFoundry } from './foundry';
import { CellTally } from './limits';
import { isHeaderDivider, readMarkdown } from './markdown';
import { readPerchance } from './perchance';
import { isRoll20, readRoll20 } from './roll20';
import { readText } from './text';
import { isWebPage, readWebPage } from './web-page';

/** Every table in pasted text or a file, recognised by what it holds. `name` is the file's, and `header` overrules the guess about a sheet's first row. */
export function readTables(input: Uint8Array | string, name = '', header?: boolean): ImportedTable[] {
  const called = name || 'That';
  const text = decodeText(input, called).replace(/^\s*```\w*\n([^`]*)```\s*$/, '$1');
  if (!text.trim()) refuse(`${called} is empty.`);
  const imported = readByFormat(text, name, header);
  const tally = new CellTally();
  for (const { table } of imported)
    for (const { cells } of table.rows) for (const cell of cells) tally.add(cell);
  return imported.length ? imported : refuse(`${called} holds no table.`);
}

function readByFormat(text: string, name: string, header?: boolean): ImportedTable[] {
  const title = name.replace(/\.\w+$/, '');
  if (isJson(text)) return readFoundry(text, title);
  if (isRoll20(text)) return readRoll20(text);
  const isMarkdown =
    !/^(sep=|"?title"?[,;\t])/.test(text) &&
    text.split('\n').some((line) => isHeaderDivider(line) || /^\^[\w-]+$/.test(line));
  if (isMarkdown) {
    const exported = fromExportedMarkdown(text);
    return exported ? [exported] : readMarkdown(text, title);
  }
  if (isWebPage(text)) return readWebPage(text, title, header);
  return readPerchance(text) ?? readSheetOrList(text, title, /\.[ct]sv$/i.test(name), header);
}

function readSheetOrList(text: string, title: string, named: boolean, header?: boolean): ImportedTable[] {
  const sheet = readCsv(text, title, named, header);
  if (sheet) return [sheet];
  // A sheet of one column looks like a list, but it may still have a header.
  return readText(text, title).map((read) => (named ? { ...read, header: false } : read));
}
