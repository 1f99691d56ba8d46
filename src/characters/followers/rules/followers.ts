import type { Draft } from '../../../engine/draft';
import { Follower } from '../../party/records';
import { getCreature } from '../../party/rules/creatures';
import { followersOf, hasTag } from '../../party/rules/follower-stats';
import { healAtCamp } from '../../party/rules/health';

/** Dice notation with its closing number moved: "d6+1" less 1 is "d6". */
export function shifted(damage: string, by: number): string {
  if (!damage || !by) return damage;
  return damage.replace(/(?:([+-])\s*(\d+))?$/, (_, sign = '+', bonus = '0') => {
    const sum = Number(sign + bonus) + by;
    return sum > 0 ? `+${sum}` : `${sum || ''}`;
  });
}

/** Their dice, with a Warrior's +1. Empty for one who deals none. */
export function damageOf(follower: Follower): string {
  return shifted(follower.damage, Number(hasTag(follower, 'Warrior')));
}

/** After the camp's meal: Pay Up is open again, and the fed heal half their HP. Returns the news. */
export function followersCamp(draft: Draft, party: string, heal = true): string[] {
  return followersOf(draft, party).flatMap(({ id, name }) => {
    draft.update(Follower, id, { paid: false });
    const healed = heal ? healAtCamp(draft, getCreature(draft, id)) : 0;
    return healed > 0 ? [`${name} healed ${healed} HP`] : [];
  });
}

export { followersOf, loadOf, speedOf } from '../../party/rules/follower-stats';
