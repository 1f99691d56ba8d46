import type { Move } from '../engine/moves';

const byFeature = import.meta.glob<readonly Move[]>('../features/*/tables/moves.ts', {
  eager: true,
  import: 'moves',
});

/** Every move: what each feature's `tables/moves.ts` exports as `moves`. */
export const allMoves: readonly Move[] = Object.values(byFeature).flat();
