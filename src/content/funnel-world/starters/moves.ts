import type { Move } from '../../../engine/moves';
import { moveOf } from './shapes';
import { STARTERS } from './starters';

export const moves: Move[] = STARTERS.flatMap((starter) => starter.moves.map((move) => moveOf(starter, move)));
