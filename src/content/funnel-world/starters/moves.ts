import type { Move } from '../../../engine/moves';
import { starterMove } from '../../../engine/starters';
import { STARTERS } from './starters';

export const moves: Move[] = STARTERS.flatMap((starter) => starter.moves.map((move) => starterMove(starter, move)));
