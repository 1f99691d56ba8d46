import { type Findable, type Finder, textOf } from '../../../engine/findable';
import { Character, Item } from '../records';

export const findable: Finder = (records) => [
  ...records.all(Character).map(
    (who): Findable => ({
      title: who.name,
      sort: textOf(who.calling ?? who.occupation, who.death === undefined ? who.player : 'dead'),
      text: textOf(who.looks, who.personality, who.bond, who.notes, who.death),
      icon: who.icon,
      to: `/party/${who.id}`,
    }),
  ),
  ...records.all(Item).flatMap(({ id, name, owner, tags }): Findable[] => {
    const who = records.find(Character, owner);
    if (!who) return [];
    return [
      {
        title: name,
        sort: `${who.name}’s gear`,
        text: tags.join(', '),
        icon: 'gi:knapsack',
        rank: 1,
        to: `/party/${owner}?item=${id}`,
      },
    ];
  }),
];
