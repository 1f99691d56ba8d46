import type { Race } from '../../../../characters/party/records';
import type { Move } from '../../../../engine/moves';

export interface ClassMoves {
  /** Their ids need only differ within the class. */
  starting: Omit<Move, 'group' | 'book' | 'page'>[];
  races: Partial<Record<Race, string>>;
}
