import { type Move, type Records, starterMove } from '../../../engine';
import { OwnStarter } from '../records';

export function ownMoves(records: Records): Move[] {
  return records
    .all(OwnStarter)
    .flatMap((starter) => starter.moves.map((move) => starterMove(starter, move)));
}
