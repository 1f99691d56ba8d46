import type { Move } from '../engine';

const byTopic = import.meta.glob<readonly Move[]>('./*/*/moves.ts', { eager: true, import: 'moves' });

/** Every move of every book: what each `<book>/<topic>/moves.ts` exports as `moves`. */
export const allMoves: readonly Move[] = Object.values(byTopic).flat();
