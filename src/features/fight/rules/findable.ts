import { type Finder, textOf } from '../../../engine/findable';
import type { MonsterStats } from '../../../engine/monsters';
import { FoeGroup } from '../records';

/** The words by which a monster is found. */
export function monsterText({ hp, armor, tags, description, instinct }: MonsterStats): string {
  return textOf(`${hp} HP, ${armor} armor`, tags.join(', '), description, instinct);
}

export const findable: Finder = (records) =>
  records.all(FoeGroup).map((group) => ({
    title: group.name,
    sort: 'In the fight',
    text: monsterText(group),
    icon: 'gi:crossed-swords',
    to: '/fight',
  }));
