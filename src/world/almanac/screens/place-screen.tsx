import type { VNode } from 'preact';
import { findDungeon } from '../../../dungeons';
import { capitalised, joinParts } from '../../../engine';
import { act, records } from '../../../store';
import { tablesIn } from '../../../tools';
import {
  Button,
  Mentions,
  MissingRecord,
  NoteField,
  Row,
  Screen,
  type ScreenProps,
  Slot,
  TablePicker,
} from '../../../ui';
import { Place, World } from '../../places/records';
import { moveParty, placeTitle } from '../../places/rules/places';
import { ENTRY_TYPES } from '../records';
import { almanacPageOf, mapPathOf, placeAndParents, placeTagsText, writeAlmanacPage } from '../rules/pages';
import { PlaceRows } from './place-rows';
import { PreparedEntries } from './prepared-entries';
import { TagsSheet, tagsSheet } from './tags-sheet';

const TEXT_FIELDS = [
  ['details', 'Details', 'What the party sees, hears and smells'],
  ['notes', 'GM’s notes', 'What they do not know yet'],
] as const;

function PlaceButtons({ place: { id, dungeon } }: { place: Place }): VNode | null {
  const here = records.one(World).party === id;
  const route = findDungeon(records, dungeon)?.path;
  if (here && !route) return null;
  return (
    <div class="cluster">
      {!here && <Button onClick={() => act(moveParty, id)}>Put the party here</Button>}
      {route && <Button to={route}>Open the dungeon</Button>}
    </div>
  );
}

export default function PlaceScreen({ params: { id = '' } }: ScreenProps): VNode {
  const place = records.find(Place, id);
  if (!place) return <MissingRecord what="place" back="/world" />;
  const page = almanacPageOf(records, id);
  return (
    <Screen title={placeTitle(place)} back={mapPathOf(place)} dock={<Slot name="place-dock" id={id} />}>
      <div class="panes">
        <div class="stack">
          <PlaceButtons place={place} />
          <div class="rows sentences">
            <Row
              icon="edit"
              title={placeTagsText(records, place) || 'Add place tags'}
              detail={joinParts(
                capitalised(place.type),
                records.one(World).party === id && 'The party is here',
              )}
              onClick={() => tagsSheet.open()}
            />
          </div>
          <Slot name="place" id={id} />
          {TEXT_FIELDS.map(([key, label, placeholder]) => (
            <NoteField
              key={key}
              id={`${id}/${key}`}
              label={label}
              placeholder={placeholder}
              lines={3}
              value={page?.[key] ?? ''}
              onCommit={(text) => act(writeAlmanacPage, { place: id, [key]: text })}
            />
          ))}
        </div>
        <div class="stack">
          <TablePicker
            label="Encounters"
            tables={tablesIn(records)}
            value={page?.encounters}
            onChoose={(encounters) => act(writeAlmanacPage, { place: id, encounters })}
          />
          {ENTRY_TYPES.map((sort) => (
            <PreparedEntries key={sort} place={id} sort={sort} />
          ))}
          <PlaceRows
            heading="Contains"
            places={records.all(Place).filter(({ within, map }) => (within ?? map) === id)}
          />
          <PlaceRows heading="Lies in" places={placeAndParents(records, id).slice(1)} />
          <Slot name="place-below" id={id} />
          <Mentions of={`/world/place/${id}`} />
        </div>
      </div>
      {tagsSheet.value && <TagsSheet place={place} />}
    </Screen>
  );
}
