import type { AdvancedMove } from './advanced-move';

export const moves: readonly AdvancedMove[] = [];
