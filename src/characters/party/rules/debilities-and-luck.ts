import { type Ability, clamp, type Draft, type Outcome, refuse } from '../../../engine';
import { Character } from '../records';
import { DEBILITIES } from './abilities';

export function setDebility(
  draft: Draft,
  { id, ability, on }: { id: string; ability: Ability; on: boolean },
): Outcome {
  const debility = DEBILITIES[ability];
  const { name } = draft.update(Character, id, { [debility]: on || undefined });
  return {
    text: on ? `${name} is ${debility}: −1 ${ability.toUpperCase()}` : `${name} is no longer ${debility}`,
  };
}

/** Between 0 and the score as it was rolled. */
export function setCurrentLuck(draft: Draft, { id, luck }: { id: string; luck: number }): Outcome {
  const { name, luc = refuse(`${name} has no Luck.`) } = draft.get(Character, id);
  const left = clamp(luck, 0, luc);
  draft.update(Character, id, { luckSpent: luc - left });
  return { text: `${name}: Luck ${left} of ${luc}` };
}
