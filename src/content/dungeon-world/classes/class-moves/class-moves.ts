import type { Modifier, Move, Race } from '../../../../engine';

export interface ClassMoves {
  /** Their ids need only differ within the class. */
  starting: Omit<Move, 'group' | 'book' | 'page'>[];
  races: Partial<Record<Race, string>>;
  /** How those race moves change a roll. */
  raceModifiers?: Partial<Record<Race, readonly Modifier[]>>;
}
