import { type Row, row, type Table } from '../../../engine';

/** A row that is one number wide unless it gives its own `width`. */
export type Entry = string | [text: string, says: string, more?: Pick<Row, 'rolls'> & { width?: number }];

/** One of the chapter's d12 tables, with its rows from 1 up. */
export function d12(id: string, title: string, page: number, entries: readonly Entry[]): Table {
  let last = 0;
  const rows = entries.map((entry) => {
    const [text, says, { width = 1, ...more } = {}] = typeof entry === 'string' ? [entry] : entry;
    last += width;
    return row([last - width + 1, last], text, says ? { says, ...more } : more);
  });
  return { id: `wilds/dungeon/${id}`, title, dice: '1d12', book: 'wilds', page, rows };
}

/** A row that leads to another table, whose result is `{it}`. */
export function linkedEntry(table: string, text: string, says = '', width = 1): Entry {
  return [text, says, { width, rolls: { it: { table: `wilds/${table}` } } }];
}

export function rollTwice(table: string, says: string): Entry {
  const link = { table: `wilds/dungeon/${table}`, distinct: true };
  return ['{first} and {second}', says, { rolls: { first: link, second: link } }];
}
