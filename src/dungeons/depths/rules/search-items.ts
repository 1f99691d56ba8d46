import { joinParts, promptOf, type SearchItem, type SearchSource } from '../../../engine';
import { Depths } from '../records';
import { areasOf, listingOf } from './progress';

export const searchItems: SearchSource = (records) =>
  records.all(Depths).flatMap((dungeon): SearchItem[] => {
    const { icon, title, to } = listingOf(records, dungeon);
    const areas = areasOf(records, dungeon.id).map(({ id, name, note, finds }) => {
      const text = joinParts(...finds.map((line) => promptOf(line)));
      return {
        title: name,
        category: `Area in ${title}`,
        text: joinParts(note, text),
        linkable: true,
        icon,
        rank: 2,
        preview: { text, note },
        to: `${to}?area=${id}`,
      };
    });
    return [
      {
        title,
        category: 'Dungeon',
        text: joinParts(promptOf(dungeon.foundation), dungeon.entrance),
        icon,
        linkable: true,
        to,
      },
      ...areas,
    ];
  });
