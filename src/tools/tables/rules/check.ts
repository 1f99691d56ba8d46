import { counted, messageOf, oddsOf, parseNotation, spanText } from '../../../engine';
import type { EditableRow, EditableTable } from './editable-table';
import { TABLE_LINK } from './links';
import { inferDice } from './read/die';

export interface TableFault {
  text: string;
  repair: { label: string; table: EditableTable };
}

/** The most faults listed at once. Others show as these are repaired. */
export const FAULT_LIMIT = 20;

/** What is wrong with some dice, if anything. */
export function diceFault(dice: string): string | undefined {
  try {
    parseNotation(dice);
  } catch (error) {
    return messageOf(error);
  }
}

/** All that the dice can give, lowest first; nothing if that cannot be worked out. */
function totalsOf(dice: string): number[] {
  try {
    return oddsOf(parseNotation(dice).term).outcomes.map(({ total }) => total);
  } catch {
    return [];
  }
}

/** Numbers the rows from 1 in their order. Each keeps its width, and rows that share a range still do. */
export function renumber(table: EditableTable): EditableTable {
  let [min, max] = [0, 0];
  const rows = table.rows.map((row, at) => {
    const last = table.rows[at - 1];
    if (last?.min !== row.min || last.max !== row.max) [min, max] = [max + 1, max + 1 + row.max - row.min];
    return { ...row, min, max };
  });
  return { ...table, rows, dice: inferDice([{ min: 1, max: Math.max(max, 1) }]) };
}

/** Each wrong die, gap, overlap and missing link. `isKnown` says whether a link's name is a table's. */
export function faultsOf(table: EditableTable, isKnown: (name: string) => boolean): TableFault[] {
  const faults: TableFault[] = [];
  const { dice, rows } = table;
  const report = (text: string, label: string, patch: () => Partial<EditableTable>): void => {
    if (faults.length < FAULT_LIMIT)
      faults.push({ text, repair: { label, table: { ...table, ...patch() } } });
  };
  const moved = (from: EditableRow, to: Partial<EditableRow>) => (): Partial<EditableTable> => ({
    rows: rows.map((row) => (row.min === from.min && row.max === from.max ? { ...row, ...to } : row)),
  });
  const sorted = [...rows].sort((a, b) => a.min - b.min || a.max - b.max);
  let [furthest] = sorted;
  if (!furthest) return faults;

  const totals = totalsOf(dice);
  const span = {
    min: furthest.min,
    max: sorted.reduce((most, row) => Math.max(most, row.max), furthest.max),
  };
  const [low = span.min, high = span.max] = [totals[0], totals.at(-1)];
  const unrollable = diceFault(dice);
  if (unrollable || low !== span.min || high !== span.max) {
    const uncovered = [
      ...(low < span.min ? [spanText({ min: low, max: span.min - 1 })] : []),
      ...(high > span.max ? [spanText({ min: span.max + 1, max: high })] : []),
    ];
    const better = inferDice(rows);
    // Rows that start a little past 1 keep their common die, and the first is stretched down.
    const start = Math.min(span.min, totalsOf(better)[0] ?? span.min);
    const top = furthest;
    report(
      unrollable
        ? `“${dice}” cannot be rolled. ${unrollable}`
        : uncovered[0]
          ? `${dice} has no row ${uncovered.join(' or ')}.`
          : `${dice} gives ${low} to ${high}, but the rows run from ${span.min} to ${span.max}.`,
      start < span.min
        ? `Use ${better} and make ${spanText(top)} into ${spanText({ ...top, min: start })}`
        : `Use ${better}`,
      () => ({ ...moved(top, { min: start })(), dice: better }),
    );
  }

  let next = 0;
  for (const row of sorted) {
    if (row.min === furthest.min && row.max === furthest.max) continue;
    const before: EditableRow = furthest;
    while ((totals[next] ?? Infinity) <= before.max) next++;
    const first = totals[next] ?? before.max + 1;
    const change = (text: string, from: EditableRow, to: Partial<EditableRow>): void =>
      report(text, `Make ${spanText(from)} into ${spanText({ ...from, ...to })}`, moved(from, to));
    if (row.min <= before.max) {
      const text = `${spanText({ min: row.min, max: Math.min(row.max, before.max) })} is in two rows: ${spanText(before)} and ${spanText(row)}.`;
      if (row.max > before.max) change(text, row, { min: before.max + 1 });
      else if (row.max === before.max) change(text, before, { max: row.min - 1 });
      else report(text, 'Renumber every row from 1', () => renumber(table));
    } else if (first < row.min) {
      change(`No row has ${spanText({ min: first, max: row.min - 1 })}.`, before, { max: row.min - 1 });
    }
    if (row.max > before.max) furthest = row;
  }

  const links = new Map<string, Set<EditableRow>>();
  for (const row of rows)
    for (const [, link = ''] of row.cells.join('\n').matchAll(TABLE_LINK))
      links.set(link, (links.get(link) ?? new Set()).add(row));
  for (const [link, linkingRows] of links) {
    const [firstRow] = linkingRows;
    if (!firstRow || isKnown(link.trim()) || !diceFault(link)) continue;
    const more = linkingRows.size > 1 ? ` and ${counted(linkingRows.size - 1, 'other')}` : '';
    report(
      `No table is called “${link}”, in row ${spanText(firstRow)}${more}.`,
      'Keep it as plain words',
      () => ({
        rows: rows.map((row) => ({
          ...row,
          cells: row.cells.map((cell) => cell.split(`[[${link}]]`).join(link)),
        })),
      }),
    );
  }
  return faults;
}
