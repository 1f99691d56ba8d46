import { STORY_LABELS } from '../../../content/perilous-wilds/founding/steps';
import type { SearchItem, SearchSource } from '../../../engine';
import { PlaceStory } from '../records';

export const searchItems: SearchSource = (records) =>
  records
    .all(PlaceStory)
    .filter(({ text }) => text)
    .map(
      ({ type, text, who, place }): SearchItem => ({
        title: text,
        category: STORY_LABELS[type],
        text: who,
        icon: 'gi:scroll-quill',
        to: `/world/place/${place}`,
      }),
    );
