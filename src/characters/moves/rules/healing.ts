import { type Chance, type Draft, type Outcome, refuse, rollDice } from '../../../engine';
import { getCreature } from '../../party/rules/creatures';
import { heal } from '../../party/rules/health';
import { giveBonus } from './bonuses';
import { activeModifiers, modifiersOf, spendModifiers, sumBonuses } from './modifiers';

export interface Healing {
  /** Whose moves add to it. */
  healer?: string;
  target: string;
  dice?: string;
  by?: number;
  move?: string;
}

export function rollHealing(
  draft: Draft,
  { healer, target, dice = '', by = 0, move }: Healing,
  chance: Chance,
): Outcome {
  const { name, state, type } = getCreature(draft, target);
  if (state === 'dead') refuse(`${name} is dead.`);
  const giver = healer ? getCreature(draft, healer) : undefined;
  const query = { to: 'healing', move } as const;
  const used = activeModifiers(giver ? modifiersOf(draft, giver, query) : []).filter(
    ({ othersOnly }) => !othersOnly || healer !== target,
  );
  const notation = (dice + used.map((one) => one.dice ?? '').join('')).replace(/^\+/, '');
  const rolled = notation ? rollDice(notation, chance, `Healing for ${name}`).total : 0;
  const gained = heal(draft, target, rolled + by + sumBonuses(used));
  if (giver) spendModifiers(draft, giver, query, used);
  const gifts = used.flatMap((one) =>
    one.healedTake && type === 'character'
      ? [giveBonus(draft, target, { name: one.name, ...one.healedTake }, false)]
      : [],
  );
  const { hp, maxHp } = getCreature(draft, target);
  const reasons = used.length > 0 ? ` (${used.map((one) => one.name).join(', ')})` : '';
  return { text: [`${name} healed ${gained} HP${reasons}: ${hp} of ${maxHp}`, ...gifts].join('. ') };
}
