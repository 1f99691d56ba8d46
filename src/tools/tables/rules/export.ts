import type { EditableTable } from './editable-table';

function markdownCell(text: string): string {
  return text
    .replace(/[\\|<&*_`~]|(?<=\])\(/g, '\\$&')
    .replaceAll('\n', '<br>')
    .replace(/^\s|\s$|[^\S ]/g, (space) => `&#${space.charCodeAt(0)};`);
}

export function toMarkdown({ title, dice, columns, rows, deck, alias }: EditableTable): string {
  const line = (cells: string[]): string => `| ${cells.map(markdownCell).join(' | ')} |`;
  return [
    `<!-- Rushlight ${deck ? 'deck' : 'table'} -->`,
    `# ${markdownCell(title)}\n`,
    line([dice, ...columns]),
    line([dice, ...columns].map(() => '---')),
    ...rows.map(({ min, max, cells }) => line([min === max ? `${min}` : `${min}–${max}`, ...cells])),
    alias ? `\n^${alias}\n` : '',
  ].join('\n');
}

/**
 * An apostrophe keeps a spreadsheet from seeing a formula, number or date. One also goes wherever a
 * spreadsheet set to another separator would start a cell.
 */
function csvCell(text: string): string {
  const safe = text.replace(
    /(^|[;\t\r\n])(?=[ "]*[=+@'＝＋＠－-])|^(?=\d[\d\s.,:/%-]*$|\d+[ -]\p{L}{3}$)/gu,
    "$1'",
  );
  return /[",;\t\r\n]|^\s|\s$/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

/** A range takes two columns, as a spreadsheet reads "1-3" as a date. The byte-order mark tells Excel it is UTF-8. */
export function toCsv({ title, dice, columns, rows, deck, alias }: EditableTable): string {
  const head = [
    ['title', title],
    ['dice', dice],
    ['deck', deck ? 'yes' : 'no'],
    ...(alias ? [['id', alias]] : []),
    ['range_start', 'range_end', ...columns],
  ];
  const lines = [
    ...head.map((cells) => cells.map(csvCell)),
    ...rows.map(({ min, max, cells }) => [min, max, ...cells.map(csvCell)]),
  ];
  return `\uFEFF${lines.join('\r\n')}\r\n`;
}
