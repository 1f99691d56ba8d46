import type { Move } from '../../../../engine/moves';
import type { Race } from '../../../party/records';

export interface ClassMoves {
  /** Their ids need only differ within the class. */
  starting: Omit<Move, 'group' | 'book' | 'page'>[];
  races: Partial<Record<Race, string>>;
}
