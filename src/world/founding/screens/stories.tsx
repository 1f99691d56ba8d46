import type { VNode } from 'preact';
import { STORY_LABELS } from '../../../content/perilous-wilds/founding/steps';
import { act, records } from '../../../store';
import { IconButton, Row } from '../../../ui';
import { PlaceStory } from '../records';
import { removeStory, storyPersonName } from '../rules/guide';
import { StorySheet, storySheet } from './story-sheet';

export default function Stories({ id: place }: { id: string }): VNode {
  const stories = records
    .where(PlaceStory, 'place', place)
    .map((story) => ({ ...story, who: storyPersonName(records, story) }));
  return (
    <div class="rows">
      {stories.map(({ id, type, who, text }) => (
        <Row
          key={id}
          icon={type === 'home' ? 'gi:hut' : 'gi:scroll-quill'}
          title={STORY_LABELS[type] + (who && `: ${who}`)}
          detail={text}
        >
          <IconButton
            icon="remove"
            caption="Remove"
            label={`Remove ${STORY_LABELS[type]}`}
            onClick={() => act(removeStory, id)}
          />
        </Row>
      ))}
      <Row icon="plus" title="Add a rumor or a home" onClick={() => storySheet.open()} />
      {storySheet.value && (
        <StorySheet
          start={{ place, type: 'rumor', who: '' }}
          types={['rumor', 'home', 'work', 'significant']}
        />
      )}
    </div>
  );
}
