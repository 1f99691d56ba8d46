import type { Move } from '../../../engine/moves';
import type { Records } from '../../../engine/records';
import { starterMove } from '../../../engine/starters';
import { OwnStarter } from '../records';

export function ownMoves(records: Records): Move[] {
  return records
    .all(OwnStarter)
    .flatMap((starter) => starter.moves.map((move) => starterMove(starter, move)));
}
