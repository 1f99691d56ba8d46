import { joinParts, type SearchItem, type SearchSource } from '../../../engine';
import { Character, Item } from '../records';

export const searchItems: SearchSource = (records) => [
  ...records.all(Character).map((who) => ({
    title: who.name,
    category: joinParts(who.calling ?? who.occupation, who.death === undefined ? who.player : 'dead'),
    text: joinParts(who.looks, who.personality, who.bond, who.notes, who.sharedNotes, who.death),
    icon: who.icon,
    linkable: true,
    to: `/party/${who.id}`,
  })),
  ...records.all(Item).flatMap(({ id, name, owner, tags }): SearchItem | [] => {
    const who = records.find(Character, owner);
    if (!who) return [];
    return {
      key: `item:${id}`,
      title: name,
      category: `${who.name}’s gear`,
      text: tags.join(', '),
      icon: 'gi:knapsack',
      rank: 1,
      to: `/party/${owner}?item=${id}`,
    };
  }),
];
