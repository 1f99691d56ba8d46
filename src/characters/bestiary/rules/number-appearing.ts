import { type Chance, type Draft, type MonsterStats, type Outcome, rollDice } from '../../../engine';
import { addFoes } from '../../fight/rules/foes';

/** The dice for how many appear. Nothing for one that comes alone. */
export function numberAppearingDice({ tags }: MonsterStats): string | undefined {
  return tags.includes('Horde') ? '4d6' : tags.includes('Group') ? '1d6+2' : undefined;
}

/** Puts a monster into the fight, rolling for how many unless `count` is given. */
export function addMonsterToFight(
  draft: Draft,
  { monster, count }: { monster: MonsterStats; count?: number },
  chance: Chance,
): Outcome {
  const dice = numberAppearingDice(monster);
  const appearing = count ?? (dice ? rollDice(dice, chance, 'No. appearing').total : 1);
  return addFoes(draft, { monster, count: appearing });
}
