import { STORY_LABELS } from '../../../content/perilous-wilds/founding/steps';
import { recordKey, type SearchItem, type SearchSource } from '../../../engine';
import { PlaceStory } from '../records';
import { storyPersonName } from './guide';

export const searchItems: SearchSource = (records) =>
  records
    .all(PlaceStory)
    .filter(({ text }) => text)
    .map(
      (story): SearchItem => ({
        key: recordKey(story),
        title: story.text,
        category: STORY_LABELS[story.type],
        text: storyPersonName(records, story),
        icon: 'gi:scroll-quill',
        to: `/world/place/${story.place}`,
      }),
    );
