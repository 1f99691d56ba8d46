import { refuse } from '../../../../engine';
import type { ImportedTable } from '../editable-table';
import { inferDice } from './die';
import { htmlToText } from './html';
import { CellTally, checkRowLimit, checkTableLimit, linesOf } from './limits';
import { repeatedLink, withMarkupNoted } from './markup';

export function isRoll20(text: string): boolean {
  return /^[ \t]*!import-table(-item)?[ \t]+--/m.test(text);
}

/** TableExport writes awkward characters by number, as `<%%91%%>`. */
function cellOf(text: string, notes: string[]): string {
  return htmlToText(text.replace(/<%%(\d{1,5})%%>/g, (_, code) => String.fromCharCode(code))).replace(
    /\[\[ ?([\dd+()]{0,12})t\[([^[\]]{1,200})\] ?\]\]/g,
    (_, times, name) => repeatedLink(name, times, notes),
  );
}

/** Roll20's TableExport commands. Weights become ranges on one die. */
export function readRoll20(text: string): ImportedTable[] {
  const found = new Map<string, ImportedTable>();
  const tally = new CellTally();
  const strays: string[] = [];
  for (const [index, line] of linesOf(text).entries()) {
    const [command = '', name, item = '', written = ''] = line
      .trim()
      .split(/\s--/)
      .map((part) => part.trim());
    if (!name || !/^!import-table(-item)?$/.test(command)) {
      if (command)
        strays.push(`Line ${index + 1} is not a table command and was left out: ${line.slice(0, 80)}`);
      continue;
    }
    const read = found.get(name) ?? {
      table: { title: tally.add(cellOf(name, [])), dice: '', columns: ['Result'], rows: [], deck: false },
      notes: [],
    };
    checkTableLimit(found.set(name, read).size);
    if (!command.endsWith('item')) continue;
    const { table, notes } = read;
    const cell = tally.add(cellOf(item, notes));
    let weight = Number(written || 1);
    if (weight === 0) {
      notes.push(`Line ${index + 1} has weight 0 and was left out: ${cell}`);
      continue;
    }
    if (!Number.isInteger(weight) || weight < 0 || weight > 1e6) {
      notes.push(`Line ${index + 1} has the weight "${written}", which was read as 1.`);
      weight = 1;
    }
    const top = table.rows.at(-1)?.max ?? 0;
    table.rows.push({ min: top + 1, max: top + weight, cells: [cell] });
    checkRowLimit(table.rows.length, table.title);
  }
  const imported = [...found.values()];
  const empty = imported.filter(({ table }) => !table.rows.length);
  const full = imported.filter(({ table }) => table.rows.length);
  for (const { table } of full) table.dice = inferDice(table.rows);
  const first =
    full[0] ?? refuse('These Roll20 commands hold no rows. Each row is an !import-table-item line.');
  first.notes = first.notes.concat(
    strays,
    empty.map(({ table }) => `${table.title} has no rows and was left out.`),
  );
  return full.map(withMarkupNoted);
}
