import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { messageOf, refuse, spanText } from '../engine';
import { builtInTables, faultsOf, linkResolver, READ_LIMIT, readTables } from '../tools';
import type { Output } from './command';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** A file's tables as the importer reads them, before any repair. `header` overrules the guess about a sheet's first row. */
export async function describeTableFile(path: string, header?: boolean): Promise<Output> {
  const bytes = await buffer(createReadStream(path, { end: READ_LIMIT })).catch((error) =>
    refuse(`Cannot read ${path}: ${CAUSES[error.code] ?? messageOf(error)}.`),
  );
  const imported = readTables(bytes, basename(path), header);
  if (header !== undefined && imported.every((read) => read.header === undefined))
    refuse(`--header and --no-header are for a CSV, TSV or HTML table, and ${path} was not read as one.`);
  const find = linkResolver(
    imported.map(({ table }, at) => [`table-${at + 1}`, table]),
    builtInTables,
  );
  const json = imported.map(({ table, notes }, index) => ({
    id: table.alias ?? `table-${index + 1}`,
    title: table.title,
    dice: table.dice,
    columns: table.columns,
    deck: table.deck,
    rows: table.rows.map(({ min, max, cells }) => ({
      min,
      max,
      text: cells.filter(Boolean).join('; '),
      cells,
    })),
    warnings: [...notes, ...faultsOf(table, (name) => !!find(name)).map(({ text }) => text)],
  }));
  const blocks = json.map(({ title, dice, deck, rows, warnings }) =>
    [
      `${title} (${dice}${deck ? '; drawn like a deck' : ''})`,
      ...rows.map((row) => `  ${spanText(row).padEnd(7)} ${row.text}`),
      ...warnings.map((warning) => `  Warning: ${warning}`),
    ]
      // A file's control characters must not reach the terminal.
      .map((line) => line.replace(/\p{Cc}/gu, ' '))
      .join('\n'),
  );
  return { json, text: blocks.join('\n\n') };
}
