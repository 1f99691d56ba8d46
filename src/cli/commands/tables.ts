import { allTables, builtInShelf } from '../../catalogue/tables';
import { cite } from '../../engine/books';
import { rowText } from '../../engine/tables/table';
import type { Command } from '../command';

export const tables: Command = {
  name: 'tables',
  help: 'List the built-in tables, with the ids that roll takes',
  options: { json: { help: 'Print JSON, with every row' } },
  run() {
    const json = allTables.map((table) => ({
      id: table.id,
      title: table.title,
      dice: table.dice,
      source: cite(table),
      rows: table.rows.map((row) => ({ min: row.min, max: row.max, text: rowText(row, builtInShelf) })),
      warnings: [],
    }));
    const width = Math.max(...json.map(({ id }) => id.length));
    const lines = json.map(
      ({ id, title, dice, source }) => `${id.padEnd(width)}  ${title} (${dice}; ${source})`,
    );
    return { json, text: lines.join('\n') };
  },
};
