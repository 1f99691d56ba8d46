import type { Modifier, Move } from '../../../../engine/moves';
import type { Race } from '../../../../engine/races';

export interface ClassMoves {
  /** Their ids need only differ within the class. */
  starting: Omit<Move, 'group' | 'book' | 'page'>[];
  races: Partial<Record<Race, string>>;
  /** How those race moves change a roll. */
  raceModifiers?: Partial<Record<Race, readonly Modifier[]>>;
}
