import type { ImportedTable } from '../editable-table';
import { tableFromCells } from './cells';
import { htmlToText } from './html';
import { checkRowLimit, checkTableLimit, PASSAGE_LIMIT } from './limits';
import { parseNumberedLine } from './run-on';

const NAME = /^([\p{L}_$][\p{L}\d_$]*)(?: *= *(.+))?$/u;
const WEIGHT = /\^(\d+(?:\.\d+)?|\.\d+)(?:\/([1-9]\d*))?$/;

/** Each list's name and its lines with their indents; nothing if the text is not set out that way. */
function listsOf(text: string): Map<string, string[]> | undefined {
  const lists = new Map<string, string[]>();
  let items: string[] | undefined;
  for (const written of text.split('\n')) {
    if (written.length > PASSAGE_LIMIT) return undefined;
    const line = written.replace(/(?:^|\s)\/\/.*/, '').trimEnd();
    const [, name, only] = NAME.exec(line) ?? [];
    if (name) {
      items = only ? [only] : [];
      lists.set(name, items);
    } else if (items && /^\s/.test(line)) items.push(line);
    else if (line) return undefined;
  }
  return lists;
}

function readList(name: string, lines: string[], lists: ReadonlyMap<string, unknown>): ImportedTable {
  checkRowLimit(lines.length, name);
  const notes: string[] = [];
  if (new Set(lines.map((line) => line.search(/\S/))).size > 1)
    notes.push('This list has lists within it. All of their lines were read as its rows.');
  const grid = lines.flatMap((line) => {
    const [, weight = 1, over = 1] = WEIGHT.exec(line) ?? [];
    const item = htmlToText(line.replace(WEIGHT, ''));
    if (!Number(weight)) {
      notes.push(`“${item}” has weight 0 and was left out.`);
      return [];
    }
    const text = item.replace(/\[[^[\]]*\]|\{[^{}]*\}/g, (written) => {
      const [, list = '', more] = /^\[([\p{L}\d_$]+)(\.[\w.]+)?\]$/u.exec(written) ?? [];
      const [, low, high] = /^\{(\d{1,4})-(\d{1,4})\}$/.exec(written)?.map(Number) ?? [];
      if (low !== undefined && high && low < high)
        return `[[d${high - low + 1}${low > 1 ? '+' : ''}${low - 1 || ''}]]`;
      if (list && !more) return `[[${list}]]`;
      const isKnown = lists.has(list);
      notes.push(`“${written}” ${isKnown ? `was read as a plain link to ${list}` : 'stays as written'}.`);
      return isKnown ? `[[${list}]]` : written;
    });
    return [[`${Number(weight) / Number(over)}`, text]];
  });
  const read = tableFromCells([['Weight', 'Result'], ...grid], name, { header: true, rowsOnly: true });
  return { table: read.table, notes: [...new Set(notes), ...read.notes] };
}

/** Perchance's lists, each a name above indented items; nothing if the text is not that. */
export function readPerchance(text: string): ImportedTable[] | undefined {
  const lists = listsOf(text);
  if (!lists || [...lists.values()].some((lines) => !lines.length)) return undefined;
  const items = [...lists.values()].flat().map((line) => line.trim());
  const hasSyntax = items.some(
    (item) => WEIGHT.test(item) || lists.has(/\[(\w+)[.\]]/.exec(item)?.[1] ?? ''),
  );
  // An indented table with numbers or tabs is left to the other readers.
  const isPlain = lists.size > 1 && !items.some((item) => parseNumberedLine(item) || item.includes('\t'));
  if (!hasSyntax && !isPlain) return undefined;
  checkTableLimit(lists.size);
  return [...lists].map(([name, lines]) => readList(name, lines, lists));
}
