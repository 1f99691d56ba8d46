import { cite } from '../../content/books';
import { refuse, rowText } from '../../engine';
import { allTables, builtInTables } from '../../tools';
import type { Command } from '../command';
import { describeTableFile } from '../table-file';

export const command: Command = {
  name: 'tables',
  order: 60,
  operand: '[FILE]',
  help: 'List the built-in tables and their ids, or show FILE (5 MB at most) as the importer reads it',
  options: {
    header: { help: 'Read the first row of a CSV, TSV or HTML table as its header' },
    'no-header': { help: 'Read that row as a result' },
    json: { help: 'Print JSON, with every row' },
  },
  run({ operand, switches }) {
    if (switches.has('header') && switches.has('no-header'))
      refuse('Give --header or --no-header, not both.');
    const header = switches.has('no-header') ? false : switches.has('header') || undefined;
    if (operand) return describeTableFile(operand, header);
    if (header !== undefined) refuse('--header and --no-header need a FILE.');
    const json = allTables.map((table) => ({
      id: table.id,
      title: table.title,
      dice: table.dice,
      source: cite(table),
      rows: table.rows.map((row) => ({ min: row.min, max: row.max, text: rowText(row, builtInTables) })),
      warnings: [],
    }));
    const width = Math.max(...json.map(({ id }) => id.length));
    const lines = json.map(
      ({ id, title, dice, source }) => `${id.padEnd(width)}  ${title} (${dice}; ${source})`,
    );
    return { json, text: lines.join('\n') };
  },
};
