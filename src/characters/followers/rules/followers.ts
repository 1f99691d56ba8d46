import { appendModifier, type Draft } from '../../../engine';
import { sumBonuses, tagModifiers } from '../../moves/rules/modifiers';
import { Follower } from '../../party/records';
import { followersOf } from '../../party/rules/follower-stats';

/** Adds to the bonus at the end of dice notation: "d6+1" and −1 give "d6". */
export function withDamageBonus(damage: string, by: number): string {
  if (!damage || !by) return damage;
  return damage.replace(/(?:([+-])\s*(\d+))?$/, (_, sign = '+', bonus = '0') =>
    appendModifier('', Number(sign + bonus) + by),
  );
}

/** Their dice, with what their tags add. Empty for one who does none. */
export function damageOf(follower: Follower): string {
  const bonus = sumBonuses(tagModifiers(follower).filter(({ to }) => to === 'damage'));
  return withDamageBonus(follower.damage, bonus);
}

/** After a camp, every follower can be paid again. */
export function resetPayUp(draft: Draft, party: string): void {
  for (const { id } of followersOf(draft, party)) draft.update(Follower, id, { paid: false });
}
