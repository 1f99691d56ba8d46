import { type Action, type Draft, type Outcome, pickOne, type Records, refuse } from '../../../engine';
import { Character } from '../records';
import { characterState } from './creatures';
import { charactersIn, livingCharactersIn } from './parties';

export function isDead(character: Character): boolean {
  return characterState(character) === 'dead';
}

/** At 0 HP with levels, so they must roll Last Breath. */
export function isDying(character: Character): boolean {
  return characterState(character) === 'dying';
}

export function deadIn(records: Records, party: string): Character[] {
  return charactersIn(records, party).filter(isDead);
}

export function killCharacter(draft: Draft, { id, cause = '' }: { id: string; cause?: string }): Outcome {
  const character = draft.get(Character, id);
  if (isDead(character)) refuse(`${character.name} is already dead.`);
  const death = cause.trim();
  draft.update(Character, id, { hp: 0, death, daysHungry: undefined });
  return { text: `${character.name} died${death && `: ${death}`}` };
}

/** Takes the body off the party's screen. What is on it can still be looted from the graveyard. */
export function bury(draft: Draft, id: string): Outcome {
  const character = draft.get(Character, id);
  if (!isDead(character)) refuse(`${character.name} is not dead.`);
  draft.update(Character, id, { buried: true });
  return { text: `Left ${character.name} behind` };
}

export function revive(draft: Draft, id: string): Outcome {
  const character = draft.get(Character, id);
  if (!isDead(character)) refuse(`${character.name} is not dead.`);
  draft.update(Character, id, { hp: 1, death: undefined, buried: undefined });
  return { text: `${character.name} lives, with 1 HP` };
}

export const pickVictim: Action<string, Outcome & { detail: string }> = (draft, party, chance) => {
  const living = livingCharactersIn(draft, party);
  if (living.length === 0) refuse('No one is left alive.');
  const { id, name, player } = pickOne(chance, living);
  return { text: `The victim is ${name}${player && ` (${player})`}`, topic: 'victim', detail: id };
};
