import type { Move } from '../engine/moves';
import type { Records } from '../engine/records';

const byFeature = import.meta.glob<readonly Move[]>('./*/*/moves.ts', {
  eager: true,
  import: 'moves',
});

/** Every move: what each feature's `tables/moves.ts` exports as `moves`. */
export const allMoves: readonly Move[] = Object.values(byFeature).flat();

const written = import.meta.glob<(records: Records) => Move[]>('../*/*/rules/own-moves.ts', {
  eager: true,
  import: 'ownMoves',
});

/** Those, and the moves that a campaign's players wrote: what each `rules/own-moves.ts` finds. */
export function movesIn(records: Records): Move[] {
  return [...allMoves, ...Object.values(written).flatMap((find) => find(records))];
}
