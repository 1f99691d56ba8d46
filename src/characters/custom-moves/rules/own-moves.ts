import { type Move, type Records, writtenMove } from '../../../engine';
import { CustomMove } from '../records';

export function ownMoves(records: Records): Move[] {
  return records
    .all(CustomMove)
    .map((move) => writtenMove(move, 'Custom moves', { book: 'house', page: 'a front of your own' }));
}
