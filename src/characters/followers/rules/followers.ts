import type { Draft } from '../../../engine/draft';
import type { Records } from '../../../engine/records';
import { Mouth } from '../../party/records';
import { Follower } from '../records';

export function followersOf(records: Records, party: string): Follower[] {
  return records.where(Follower, 'party', party);
}

/** "Guide" matches "Guide (the Fens)", and "Wise" matches "Herb-wise". */
export function isTag(text: string, tag: string): boolean {
  const bare = text.replace(/\s*\(.*/, '').toLowerCase();
  return tag === 'Wise' ? /-wise$/.test(bare) : bare === tag.toLowerCase();
}

export function hasTag({ tags }: Pick<Follower, 'tags'>, tag: string): boolean {
  return tags.some((text) => isTag(text, tag));
}

export function loadOf(follower: Follower): number {
  return follower.load + (hasTag(follower, 'Hardy') ? 2 : 0);
}

export function armorOf({ armor, shield }: Follower): number {
  return armor + Number(shield);
}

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

/** A house rule, as a follower has no Dexterity. */
export function speedOf(follower: Follower): number {
  return 10 + 2 * follower.quality + (hasTag(follower, 'Athletic') ? 2 : 0);
}

/** After the camp's meal: Pay Up is open again, and the fed heal half their HP. Returns the news. */
export function followersCamp(draft: Draft, party: string, heal = true): string[] {
  return followersOf(draft, party).flatMap(({ id, name, mouth, hp, maxHp }) => {
    const rests = heal && hp > 0 && !draft.find(Mouth, mouth)?.daysHungry;
    const healed = rests ? Math.max(0, Math.min(maxHp - hp, Math.ceil(maxHp / 2))) : 0;
    draft.update(Follower, id, { paid: false, hp: hp + healed });
    return healed > 0 ? [`${name} healed ${healed} HP`] : [];
  });
}
