import { ABILITIES, type Ability, Campaign, modifierFor, type Records } from '../../../engine';
import type { Character } from '../records';

/** Each is a field of a character, and takes 1 from its modifier. */
export const DEBILITIES = {
  str: 'weak',
  dex: 'shaky',
  con: 'sick',
  int: 'stunned',
  wis: 'confused',
  cha: 'scarred',
  luc: 'cursed',
} as const;

/** Whether they have a Luck score, and the table plays with it. */
export function hasLuck(records: Records, { luc }: Character): boolean {
  return luc !== undefined && records.one(Campaign).luck;
}

export function abilitiesOf(records: Records, character: Character): readonly Ability[] {
  return hasLuck(records, character) ? [...ABILITIES, 'luc'] : ABILITIES;
}

export function currentLuck({ luc = 0, luckSpent }: Character): number {
  return Math.max(0, luc - luckSpent);
}

/** With any debility. Luck's comes from what is left of it. */
export function modifierOf(character: Character, ability: Ability): number {
  const score = ability === 'luc' ? currentLuck(character) : character[ability];
  return modifierFor(score) - Number(character[DEBILITIES[ability]] ?? false);
}

/** The XP that takes a character from this level to the next. */
export function xpToLeave(level: number): number {
  return level === 0 ? 5 : level + 7;
}

export const VILLAGER_DAMAGE = 4;

export function villagerHp(con: number): number {
  return Math.ceil(con / 4);
}

export function villagerLoad(str: number): number {
  return modifierFor(str) + 4;
}
