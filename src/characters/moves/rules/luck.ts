import type { Action } from '../../../engine/action';
import { Campaign } from '../../../engine/campaign';
import { rollDice } from '../../../engine/dice/roll';
import { Character } from '../../party/records';
import { currentLuck } from '../../party/rules/abilities';

export interface Fated {
  luck: number;
  names: string[];
}

/** For Reap Your Fate: among the living, with everyone tied. */
export function fateOf(members: readonly Character[]): { luckiest: Fated; unluckiest: Fated } | undefined {
  const lucky = members.filter(({ luc, death }) => luc !== undefined && death === undefined);
  if (lucky.length === 0) return undefined;
  const at = (luck: number): Fated => ({
    luck,
    names: lucky.filter((one) => currentLuck(one) === luck).map(({ name }) => name),
  });
  const scores = lucky.map(currentLuck);
  return { luckiest: at(Math.max(...scores)), unluckiest: at(Math.min(...scores)) };
}

/** Everyone living who has no Luck rolls it. Scores outlast the rule, unseen, in case it comes back. */
export const playWithLuck: Action<boolean> = (draft, luck, chance) => {
  draft.set(Campaign, { luck });
  for (const { id, name, luc, death } of luck ? draft.all(Character) : []) {
    if (luc === undefined && death === undefined)
      draft.update(Character, id, { luc: rollDice('3d6', chance, `${name}’s Luck`).total });
  }
  return { text: `Playing ${luck ? 'with' : 'without'} Luck` };
};
