import type { Finder } from '../../../engine/findable';
import { Favourite } from '../records';

export const findable: Finder = (records) =>
  records.all(Favourite).map(({ id, name, notation }) => ({
    title: name,
    sort: 'Favourite roll',
    text: notation,
    icon: 'gi:rolling-dices',
    to: `/dice?favourite=${id}`,
  }));
