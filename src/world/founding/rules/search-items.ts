import { TALE_WORDS } from '../../../content/perilous-wilds/founding/steps';
import type { SearchItem, SearchSource } from '../../../engine/search-item';
import { Tale } from '../records';

export const searchItems: SearchSource = (records) =>
  records
    .all(Tale)
    .filter(({ text }) => text)
    .map(
      ({ type, text, who, place }): SearchItem => ({
        title: text,
        sort: TALE_WORDS[type],
        text: who,
        icon: 'gi:scroll-quill',
        to: `/world/place/${place}`,
      }),
    );
