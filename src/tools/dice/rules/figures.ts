import type { AbilityModifiers } from '../../../engine';
import {
  atLeastText,
  averageText,
  BANDS,
  bandOf,
  messageOf,
  NotationError,
  type Odds,
  oddsOf,
  parseNotation,
  percentThat,
  rangeText,
} from '../../../engine';
import { isMove } from './tray';

export interface CalculatedOdds {
  odds: Odds;
  move: boolean;
}

/** The odds, or why there are none. Half-typed notation gives no message, as the input shows its error. */
export function calculateOdds(notation: string, modifiers?: AbilityModifiers): CalculatedOdds | string {
  try {
    const { term } = parseNotation(notation, modifiers);
    return { odds: oddsOf(term), move: isMove(term) };
  } catch (error) {
    return error instanceof NotationError ? '' : messageOf(error);
  }
}

export function figuresOf({ odds, move }: CalculatedOdds, total?: number): string[] {
  if (move) {
    return (['miss', 'partial', 'hit'] as const).map(
      (band) => `${BANDS[band].range}: ${percentThat(odds, (value) => bandOf(value) === band)}`,
    );
  }
  return [rangeText(odds), averageText(odds), ...(total === undefined ? [] : [atLeastText(odds, total)])];
}
