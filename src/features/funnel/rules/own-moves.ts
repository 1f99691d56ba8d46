import type { Move } from '../../../engine/moves';
import type { Records } from '../../../engine/records';
import { OwnStarter } from '../records';
import { moveOf } from '../tables/shapes';

export function ownMoves(records: Records): Move[] {
  return records.all(OwnStarter).flatMap((starter) => starter.moves.map((move) => moveOf(starter, move)));
}
