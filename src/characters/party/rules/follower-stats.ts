import type { Records } from '../../../engine';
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

export function armorWithShield({ armor, shield }: Follower): number {
  return armor + Number(shield);
}

/** A house rule, as a follower has no Dexterity. */
export function speedOf(follower: Follower): number {
  return 10 + 2 * follower.quality + (hasTag(follower, 'Athletic') ? 2 : 0);
}
