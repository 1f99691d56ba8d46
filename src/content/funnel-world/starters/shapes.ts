import type { Starter, StarterMove } from '../../../characters/funnel/records';
import type { Source } from '../../../engine/books';
import type { Move } from '../../../engine/moves';
import { evenRows, type Table } from '../../../engine/tables/table';

export const BANDS = ['hit', 'partial', 'miss'] as const;

const OWN: Source = { book: 'house', page: 'a starter of your own' };

/** A starter's numbered lists, for the shared roller. */
export function tablesOf({ lists, source = OWN }: Starter): Table[] {
  return lists.filter(({ use, entries }) => use === 'roll' && entries.length > 0).map(({ id, title, entries }) => ({ id, title, dice: `1d${entries.length}`, ...source, rows: evenRows(entries) }));
}

/** An adventure move, for the shared move sheet. */
export function moveOf({ title, source = OWN }: Starter, move: StarterMove): Move {
  const { id, name, text, ability } = move;
  const outcomes = Object.fromEntries(BANDS.flatMap((band) => (move[band] ? [[band, { text: move[band] }]] : [])));
  return { id, name, text, group: title, ...source, ...(ability && { roll: [ability], outcomes }) };
}
