import { moveOf } from '../../../content/funnel-world/starters/shapes';
import type { Move } from '../../../engine/moves';
import type { Records } from '../../../engine/records';
import { OwnStarter } from '../records';

export function ownMoves(records: Records): Move[] {
  return records.all(OwnStarter).flatMap((starter) => starter.moves.map((move) => moveOf(starter, move)));
}
