import { type Action, Campaign, rollDice } from '../../../engine';
import { Character } from '../../party/records';
import { currentLuck } from '../../party/rules/abilities';

export interface LuckRank {
  luck: number;
  names: string[];
}

/** For Reap Your Fate: the living with the most and the least Luck, including ties. */
export function luckExtremes(
  members: readonly Character[],
): { luckiest: LuckRank; unluckiest: LuckRank } | undefined {
  const lucky = members.filter(({ luc, death }) => luc !== undefined && death === undefined);
  if (lucky.length === 0) return undefined;
  const rankAt = (luck: number): LuckRank => ({
    luck,
    names: lucky.filter((one) => currentLuck(one) === luck).map(({ name }) => name),
  });
  const scores = lucky.map(currentLuck);
  return { luckiest: rankAt(Math.max(...scores)), unluckiest: rankAt(Math.min(...scores)) };
}

/** Everyone living who has no Luck rolls it. Turning the rule off hides the scores and keeps them. */
export const setLuckRule: Action<boolean> = (draft, luck, chance) => {
  draft.set(Campaign, { luck });
  for (const { id, name, luc, death } of luck ? draft.all(Character) : []) {
    if (luc === undefined && death === undefined)
      draft.update(Character, id, { luc: rollDice('3d6', chance, `${name}’s Luck`).total });
  }
  return { text: `Playing ${luck ? 'with' : 'without'} Luck` };
};
