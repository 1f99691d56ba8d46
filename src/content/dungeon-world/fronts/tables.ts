import { evenRows, row, type Table } from '../../../engine';
import { DANGER_TYPES, type DangerType, DOOMS, FRONTS_SOURCE } from './dangers';

// The book lists these to choose from. The dice are ours.

/** Each row's effect is its name. */
function namedTable(id: string, title: string, entries: [name: string, meaning: string][]): Table<string> {
  const rows = entries.map(([name, meaning], index) => row(index + 1, `${name}: ${meaning}`, { effect: name }));
  return { ...FRONTS_SOURCE, id, title, dice: `1d${rows.length}`, rows };
}

export const DANGER_SUBTYPE: Table<string> = namedTable(
  'dw/front/danger',
  'Front’s danger and impulse',
  DANGER_TYPES.flatMap(({ impulses }) => Object.entries(impulses)),
);
export const IMPENDING_DOOM: Table<string> = namedTable('dw/front/doom', 'Impending doom', Object.entries(DOOMS));

export function gmMovesTable({ key, name, moves }: DangerType): Table {
  return { ...FRONTS_SOURCE, id: `dw/front/moves/${key}`, title: `GM moves for ${name}`, dice: `1d${moves.length}`, rows: evenRows(moves) };
}

export const tables: readonly Table[] = [DANGER_SUBTYPE, IMPENDING_DOOM, ...DANGER_TYPES.map(gmMovesTable)];
