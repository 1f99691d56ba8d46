import { encounterLinks } from '../../../characters';
import { ENTRY_TYPE_NAMES } from '../../../content/perilous-wilds/almanac/tags';
import { STORY_LABELS } from '../../../content/perilous-wilds/founding/steps';
import { findDungeon } from '../../../dungeons';
import { joinParts, linkTo, type Records, type VaultSource } from '../../../engine';
import { ENTRY_TYPES, PreparedEntry } from '../../almanac/records';
import { almanacPageOf, placeTagsText } from '../../almanac/rules/pages';
import { Place } from '../../places/records';
import { placeTitle } from '../../places/rules/places';
import { Steading } from '../../steadings/records';
import { steadingSummary } from '../../steadings/rules/steadings';
import { PlaceStory } from '../records';
import { storyPersonName } from './guide';

const placeKey = ({ id }: Place): string => `/world/place/${id}`;
const placeLink = (place: Place): string => linkTo({ key: placeKey(place), name: placeTitle(place) });

function dungeonLink(records: Records, id: string | undefined): string | undefined {
  const dungeon = findDungeon(records, id);
  return dungeon && linkTo({ key: dungeon.path, name: dungeon.name });
}

/** A page for each place. It is written here as this feature may read all that is known of one, stories included. */
export const vaultPages: VaultSource = (records, tables) =>
  records.all(Place).map((place) => {
    const { id } = place;
    const [steading] = records.where(Steading, 'place', id);
    const page = almanacPageOf(records, id);
    const parent = records.find(Place, place.within ?? place.map);
    const encounters = tables.get(page?.encounters ?? '');
    return {
      key: placeKey(place),
      folder: place.type === 'steading' ? 'Steadings' : 'Places',
      title: placeTitle(place),
      properties: { type: steading?.type ?? place.type, hidden: place.hidden },
      sections: [
        {
          facts: [
            ['Lies in', parent && placeLink(parent)],
            ['Tags', placeTagsText(records, place)],
            ['Steading', steading && steadingSummary(records, steading)],
            ['Feature and problem', steading?.about],
            ['Dungeon', dungeonLink(records, place.dungeon)],
            ['Encounters', encounters && linkTo({ key: encounters.id, name: encounters.title })],
          ],
        },
        { heading: 'Details', note: page?.details },
        { heading: 'GM’s notes', note: page?.notes },
        { heading: 'Fights', list: encounterLinks(records, id) },
        ...ENTRY_TYPES.map((sort) => ({
          heading: ENTRY_TYPE_NAMES[sort][1],
          list: records
            .where(PreparedEntry, 'place', id)
            .flatMap((entry) => (entry.sort === sort ? joinParts(entry.text, entry.used && 'Used') : [])),
        })),
        {
          heading: 'Stories',
          list: records
            .where(PlaceStory, 'place', id)
            .map((story) => joinParts(STORY_LABELS[story.type], storyPersonName(records, story), story.text)),
        },
        {
          heading: 'Contains',
          list: records
            .all(Place)
            .filter(({ within, map }) => (within ?? map) === id)
            .map(placeLink),
        },
      ],
    };
  });
