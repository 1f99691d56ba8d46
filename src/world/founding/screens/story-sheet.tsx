import type { VNode } from 'preact';
import { activeCharacters } from '../../../characters';
import { STORY_LABELS } from '../../../content/perilous-wilds/founding/steps';
import { type Fields, LINE_LIMIT } from '../../../engine';
import { act, records } from '../../../store';
import { Choice, Input, Sheet, type SheetHandle, sheet, useDraft } from '../../../ui';
import type { Place } from '../../places/records';
import { placeTitle } from '../../places/rules/places';
import type { PlaceStory } from '../records';
import { addStory } from '../rules/guide';

export const storySheet: SheetHandle = sheet('tale');

interface Props {
  start: Omit<Fields<PlaceStory>, 'text'>;
  types: PlaceStory['type'][];
  places?: Place[];
}

export function StorySheet({ start, types, places }: Props): VNode {
  const [typed, setTyped] = useDraft<Partial<Fields<PlaceStory>>>(
    `tale/${start.person ?? start.who}/${start.type}/${start.place}`,
    {},
  );
  const story = { ...start, text: '', ...typed };
  const members = activeCharacters(records);
  const record = (): void =>
    act(addStory, story, () => {
      setTyped(undefined);
      storySheet.close();
    });
  return (
    <Sheet of={storySheet} title={STORY_LABELS[story.type]} button={{ text: 'Record it', onClick: record }}>
      {types.length > 1 && (
        <Choice
          hideLabel
          label="What"
          options={types.map((type) => [type, STORY_LABELS[type]])}
          value={story.type}
          onChoose={(type) => setTyped({ ...typed, type })}
        />
      )}
      {places?.length === 0 && <p>Put a place on the map first.</p>}
      {places?.[0] && (
        <Choice
          label="Where"
          options={places.map((place) => [place.id, placeTitle(place)])}
          value={story.place}
          onChoose={(place) => setTyped({ ...typed, place })}
        />
      )}
      <Input
        label={story.type === 'rumor' ? 'What is said' : 'What happened there'}
        lines={2}
        limit={LINE_LIMIT}
        value={story.text}
        onInput={(text) => setTyped({ ...typed, text })}
      />
      {members.length > 0 ? (
        <Choice
          label="Who"
          options={members.map(({ id, name }) => [id, name])}
          value={story.person}
          onChoose={(person) =>
            setTyped({ ...typed, person, who: members.find(({ id }) => id === person)?.name ?? '' })
          }
        />
      ) : (
        <Input label="Who" value={story.who} onInput={(who) => setTyped({ ...typed, who })} />
      )}
    </Sheet>
  );
}
