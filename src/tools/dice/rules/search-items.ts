import type { SearchSource } from '../../../engine';
import { Favourite } from '../records';

export const searchItems: SearchSource = (records) =>
  records.all(Favourite).map(({ id, name, notation }) => ({
    title: name,
    category: 'Favourite roll',
    text: notation,
    icon: 'gi:rolling-dices',
    to: `/dice?favourite=${id}`,
  }));
