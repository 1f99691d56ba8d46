import { refuse } from '../../../../engine/refusal';
import type { Read } from '../written';
import { decode } from './decode';
import { isRule, readMarkdown } from './markdown';
import { readText } from './text';

/** Every table in pasted text or a file, recognised by what it holds. `name` is the file's. */
export function readTables(input: Uint8Array | string, name = ''): Read[] {
  const called = name || 'That';
  const text = decode(input, called);
  const title = name.replace(/\.\w+$/, '');
  if (!text.trim()) refuse(`${called} is empty.`);
  const reads = text.split('\n').some(isRule) ? readMarkdown(text, title) : readText(text, title);
  return reads.length ? reads : refuse(`${called} holds no table.`);
}
