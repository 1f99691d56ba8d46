import type { Move } from '../../../engine';
import { BASIC_MOVES } from './basic';
import { SPECIAL_MOVES } from './special';

export const moves: readonly Move[] = [...BASIC_MOVES, ...SPECIAL_MOVES];
