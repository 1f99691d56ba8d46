import { allMoves } from '../../../content/moves';
import type { Move } from '../../../engine/moves';
import type { Records } from '../../../engine/records';

const finders = import.meta.glob<(records: Records) => Move[]>('../../*/rules/own-moves.ts', {
  eager: true,
  import: 'ownMoves',
});

/** The books' moves, and those that the table wrote: what a feature's `rules/own-moves.ts` finds. */
export function movesIn(records: Records): Move[] {
  return [...allMoves, ...Object.values(finders).flatMap((find) => find(records))];
}
