import type { Findable, Finder } from '../../../engine/findable';
import { Tale } from '../records';
import { TALE_WORDS } from '../tables/steps';

export const findable: Finder = (records) =>
  records
    .all(Tale)
    .filter(({ text }) => text)
    .map(
      ({ type, text, who, place }): Findable => ({
        title: text,
        sort: TALE_WORDS[type],
        text: who,
        icon: 'gi:scroll-quill',
        to: `/world/place/${place}`,
      }),
    );
