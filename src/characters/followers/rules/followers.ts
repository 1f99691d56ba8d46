import type { Draft } from '../../../engine/draft';
import { sumOf } from '../../moves/rules/roll';
import { Follower } from '../../party/records';
import { getCreature } from '../../party/rules/creatures';
import { followersOf } from '../../party/rules/follower-stats';
import { healAtCamp } from '../../party/rules/health';
import { tagModifiers } from './modifier-source';

/** Adds to the bonus at the end of dice notation: "d6+1" and −1 give "d6". */
export function withDamageBonus(damage: string, by: number): string {
  if (!damage || !by) return damage;
  return damage.replace(/(?:([+-])\s*(\d+))?$/, (_, sign = '+', bonus = '0') => {
    const sum = Number(sign + bonus) + by;
    return sum > 0 ? `+${sum}` : `${sum || ''}`;
  });
}

/** Their dice, with what their tags add. Empty for one who deals none. */
export function damageOf(follower: Follower): string {
  const bonus = sumOf(tagModifiers(follower).filter(({ to }) => to === 'damage'));
  return withDamageBonus(follower.damage, bonus);
}

/** After the camp's meal: followers can be paid again, and they heal. Returns a sentence for each who healed. */
export function followersCamp(draft: Draft, party: string, heal = true): string[] {
  return followersOf(draft, party).flatMap(({ id, name }) => {
    draft.update(Follower, id, { paid: false });
    const healed = heal ? healAtCamp(draft, getCreature(draft, id)) : 0;
    return healed > 0 ? [`${name} healed ${healed} HP`] : [];
  });
}
