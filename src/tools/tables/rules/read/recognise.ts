import { refuse } from '../../../../engine';
import type { ImportedTable } from '../editable-table';
import { readCsv } from './csv';
import { decodeText } from './decode';
import { fromExportedMarkdown } from './exported';
import { isJson, readFoundry } from './foundry';
import { isHeaderDivider, readMarkdown } from './markdown';
import { isRoll20, readRoll20 } from './roll20';
import { readText } from './text';

/** Every table in pasted text or a file, recognised by what it holds. `name` is the file's. */
export function readTables(input: Uint8Array | string, name = ''): ImportedTable[] {
  const called = name || 'That';
  const text = decodeText(input, called).replace(/^\s*```\w*\n([^`]*)```\s*$/, '$1');
  const title = name.replace(/\.\w+$/, '');
  if (!text.trim()) refuse(`${called} is empty.`);
  if (isJson(text)) return readFoundry(text, title);
  if (isRoll20(text)) return readRoll20(text);
  const isMarkdown =
    !/^(sep=|"?title"?[,;\t])/.test(text) &&
    text.split('\n').some((line) => isHeaderDivider(line) || /^\^[\w-]+$/.test(line));
  const sheet = isMarkdown ? fromExportedMarkdown(text) : readCsv(text, title, /\.[ct]sv$/i.test(name));
  if (sheet) return [sheet];
  const imported = isMarkdown ? readMarkdown(text, title) : readText(text, title);
  return imported.length ? imported : refuse(`${called} holds no table.`);
}
