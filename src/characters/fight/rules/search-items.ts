import { type BookMonster, joinParts, recordKey, type SearchSource } from '../../../engine';
import { FoeGroup } from '../../party/records';

/** The text that search matches for a monster. */
export function monsterText({ hp, armor, tags, description, instinct }: BookMonster): string {
  return joinParts(hp && `${hp} HP, ${armor} armor`, tags.join(', '), description, instinct);
}

export const searchItems: SearchSource = (records) =>
  records.all(FoeGroup).map((group) => ({
    key: recordKey(group),
    title: group.name,
    category: 'In the fight',
    text: monsterText(group),
    icon: 'gi:crossed-swords',
    to: '/fight',
  }));
