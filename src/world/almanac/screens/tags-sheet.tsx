import type { VNode } from 'preact';
import { cite } from '../../../content/books';
import { PLACE_TAGS } from '../../../content/perilous-wilds/almanac/rules-text';
import { OTHER_TAGS, TAG_QUESTIONS, TAG_SETS } from '../../../content/perilous-wilds/almanac/tags';
import { edit } from '../../../engine';
import { act, records } from '../../../store';
import { AddField, Choice, Sheet, type SheetHandle, sheet, TextField } from '../../../ui';
import { Place } from '../../places/records';
import { renamePlace } from '../../places/rules/places';
import { PlaceTag } from '../records';
import { addPlaceTag, toggleTag } from '../rules/pages';

export const tagsSheet: SheetHandle = sheet('place-tags');

export function TagsSheet({ place: { id, name, terrain = '' } }: { place: Place }): VNode {
  const tags = records.where(PlaceTag, 'place', id);
  const tagNames = tags.map((tag) => tag.name);
  const ungrouped = tagNames.filter((tag) => !Object.values(TAG_SETS).flat().includes(tag));
  return (
    <Sheet of={tagsSheet} title="Name and tags">
      <TextField
        id={`${id}/name`}
        label="Name"
        value={name}
        required
        onCommit={(name) => act(renamePlace, { id, name })}
      />
      <TextField
        id={`${id}/terrain`}
        label="Terrain"
        placeholder="Oak forest, barony, ruins"
        value={terrain}
        onCommit={(terrain) => act(edit(Place, id, { terrain }, `Terrain: ${terrain || 'none'}`))}
      />
      {Object.entries({ ...TAG_SETS, 'Other tags': [...new Set([...OTHER_TAGS, ...ungrouped])] }).map(
        ([label, names]) => (
          <Choice
            key={label}
            label={label}
            options={names.map((tag) => [tag, tag] as const)}
            value={tagNames}
            onChoose={(name) => act(toggleTag, { place: id, name })}
          />
        ),
      )}
      {tags.map((tag) => {
        const label = TAG_QUESTIONS.get(tag.name);
        return (
          label && (
            <TextField
              key={tag.id}
              id={tag.id}
              label={label}
              value={tag.argument}
              onCommit={(argument) => act(edit(PlaceTag, tag.id, { argument }, `${tag.name} (${argument})`))}
            />
          )
        );
      })}
      <AddField id={id} what="a tag" onAdd={(name, clear) => act(addPlaceTag, { place: id, name }, clear)} />
      {Object.entries(PLACE_TAGS.entries).map(
        ([tag, meaning]) =>
          tagNames.includes(tag) && (
            <small key={tag}>
              <b>{tag}.</b> {meaning}
            </small>
          ),
      )}
      <small class="muted">{cite(PLACE_TAGS)}</small>
    </Sheet>
  );
}
