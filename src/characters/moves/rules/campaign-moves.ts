import { allMoves } from '../../../content/moves';
import type { Move, Records } from '../../../engine';

/** The books' moves, and those that the table wrote: what a feature's `rules/own-moves.ts` returns. */
export function movesIn(records: Records): Move[] {
  const sources = import.meta.glob<(records: Records) => Move[]>('../../*/rules/own-moves.ts', {
    eager: true,
    import: 'ownMoves',
  });
  return [...allMoves, ...Object.values(sources).flatMap((ownMoves) => ownMoves(records))];
}
