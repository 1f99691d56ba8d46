import { joinParts, promptOf, type SearchItem, type SearchSource } from '../../../engine';
import { Depths } from '../records';
import { areasOf, listingOf } from './progress';

export const searchItems: SearchSource = (records) =>
  records.all(Depths).flatMap((dungeon): SearchItem[] => {
    const { icon, title, to } = listingOf(records, dungeon);
    const areas = areasOf(records, dungeon.id).map(({ id, name, note, finds }) => {
      const text = joinParts(note, ...finds.map((line) => promptOf(line)));
      return {
        title: name,
        category: `Area in ${title}`,
        text,
        icon,
        rank: 2,
        preview: { text },
        to: `${to}?area=${id}`,
      };
    });
    return [{ title, category: 'Dungeon', text: promptOf(dungeon.foundation), icon, to }, ...areas];
  });
