import type { Band, Chance } from '../chance';
import { poolText } from './notation-text';
import { parseNotation } from './parse';
import { type Roll, rollDice } from './roll';
import type { Notation } from './terms';

export const BANDS: Record<Band, { range: string; name: string }> = {
  hit: { range: '10+', name: 'a full success' },
  partial: { range: '7–9', name: 'at a cost' },
  miss: { range: '6−', name: 'a miss' },
};

export function bandOf(total: number): Band {
  return total >= 10 ? 'hit' : total >= 7 ? 'partial' : 'miss';
}

/** A move entered as a total has no dice, and one entered as a band has no total either. */
export interface MoveRoll extends Omit<Roll, 'total'> {
  total?: number;
  band: Band;
}

/** Dungeon World's 2d6 and a modifier. Each boon adds a die, and the best two count. */
export function rollMove(modifier: number, chance: Chance, label: string, boons = 0): MoveRoll {
  return rollAsMove(parseNotation(poolText(2, 6, boons, modifier)), chance, label);
}

/** For notation that keeps two d6 and adds a modifier. */
export function rollAsMove(notation: Notation, chance: Chance, label: string): MoveRoll {
  const purpose = notation.label || label;
  const entered = chance.reportedResult?.(purpose, rollDice(notation, { ...chance, die: () => 1 }).total - 2);
  if (entered) {
    const band = 'band' in entered ? entered.band : bandOf(entered.total);
    return { notation: notation.text, label: purpose, dice: [], working: 'as rolled', ...entered, band };
  }
  const roll = rollDice(notation, chance, label);
  return { ...roll, band: bandOf(roll.total) };
}

/** "8, at a cost", or "7–9, at a cost". */
export function moveText({ total, band }: MoveRoll): string {
  return `${total ?? BANDS[band].range}, ${BANDS[band].name}`;
}
