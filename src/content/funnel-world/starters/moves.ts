import { type Move, starterMove } from '../../../engine';
import { STARTERS } from './starters';

export const moves: Move[] = STARTERS.flatMap((starter) => starter.moves.map((move) => starterMove(starter, move)));
