import { allMoves } from '../../../content/moves';
import type { Move, Records } from '../../../engine';
import { ownMoves } from '../../funnel/rules/own-moves';

/** The books' moves, and those that the table wrote for its own funnel starters. */
export function movesIn(records: Records): Move[] {
  return [...allMoves, ...ownMoves(records)];
}
