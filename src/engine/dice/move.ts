import type { Chance } from '../chance';
import { type Roll, rollDice } from './roll';

export type Band = 'hit' | 'partial' | 'miss';

export const BANDS: Record<Band, { range: string; name: string }> = {
  hit: { range: '10+', name: 'a full success' },
  partial: { range: '7–9', name: 'at a cost' },
  miss: { range: '6−', name: 'a miss' },
};

export function bandOf(total: number): Band {
  return total >= 10 ? 'hit' : total >= 7 ? 'partial' : 'miss';
}

export interface MoveRoll extends Roll {
  band: Band;
}

/** Dungeon World's 2d6 and a modifier. */
export function rollMove(modifier: number, chance: Chance, label: string): MoveRoll {
  const roll = rollDice(`2d6${modifier > 0 ? '+' : ''}${modifier || ''}`, chance, label);
  return { ...roll, band: bandOf(roll.total) };
}

/** "8, at a cost". */
export function moveText(roll: MoveRoll): string {
  return `${roll.total}, ${BANDS[roll.band].name}`;
}
