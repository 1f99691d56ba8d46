import { type Findable, type Finder, textOf } from '../../../engine/findable';
import { promptOf } from '../../../engine/tables/prompt';
import { Depths } from '../records';
import { areasOf, listingOf } from './progress';

export const findable: Finder = (records) =>
  records.all(Depths).flatMap((dungeon): Findable[] => {
    const { icon, title, to } = listingOf(records, dungeon);
    const areas = areasOf(records, dungeon.id).map(({ id, name, note, finds }) => ({
      title: name,
      sort: `Area in ${title}`,
      text: textOf(note, ...finds.map((line) => promptOf(line))),
      icon,
      rank: 2,
      to: `${to}?area=${id}`,
    }));
    return [{ title, sort: 'Dungeon', text: promptOf(dungeon.foundation), icon, to }, ...areas];
  });
