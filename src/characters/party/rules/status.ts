import { capitalised, counted, joinParts, type Records } from '../../../engine';
import { Character } from '../records';
import { DEBILITIES } from './abilities';
import type { Creature } from './creatures';
import { isDead, isDying } from './death';
import { encumbrance } from './inventory';

export function hungerText({ daysHungry }: { daysHungry?: number }): string | undefined {
  return daysHungry ? `Hungry ${counted(daysHungry, 'day')}` : undefined;
}

/** What is wrong with them, if anything. */
export function characterStatus(records: Records, character: Character): string {
  if (isDead(character)) return character.death ? `Dead: ${character.death}` : 'Dead';
  const { penalty, overloaded } = encumbrance(records, character);
  return joinParts(
    isDying(character) && 'Dying',
    ...Object.values(DEBILITIES).map((debility) => character[debility] && capitalised(debility)),
    hungerText(character),
    overloaded ? 'Far over Load' : penalty < 0 && 'Over Load',
  );
}

export function statusOf(records: Records, creature: Creature): string {
  const character = records.find(Character, creature.id);
  if (character) return characterStatus(records, character);
  return joinParts(creature.state === 'down' && 'Out of the action', hungerText(creature));
}
