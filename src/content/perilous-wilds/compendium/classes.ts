import type { Move, MoveOutcome } from '../../../engine';

export interface CompendiumMove extends Move {
  repeatable?: boolean;
}

export interface CompendiumClass {
  name: string;
  /** Advice only: the table decides when it is met. */
  requires: string;
  /** The starting move comes first. */
  moves: readonly CompendiumMove[];
}

type UncitedMove = Omit<CompendiumMove, 'group' | 'book' | 'page'>;

export function compendiumClass(name: string, page: number, requires: string, moves: UncitedMove[]): CompendiumClass {
  return { name, requires, moves: moves.map((move) => ({ ...move, group: `${name} (compendium)`, book: 'wilds', page })) };
}

/** The bands of a move that gives 3, 2 or 1 of something, even on a miss. */
export function threeTwoOne(what: 'pick' | 'hold', onMiss = 'Mark XP.'): Record<'hit' | 'partial' | 'miss', MoveOutcome> {
  const band = (count: number, more = ''): MoveOutcome => ({
    text: `${what === 'hold' ? 'Hold' : 'Choose'} ${count}. ${more}`.trim(),
    ...(what === 'hold' ? { effects: [{ does: 'hold', by: count }] } : { pick: count }),
  });
  return { hit: band(3), partial: band(2), miss: band(1, onMiss) };
}
