import { capitalised, joinParts, recordKey, type SearchItem, type SearchSource } from '../../../engine';
import { mapPathOf, placeTagsText } from '../../almanac/rules/pages';
import { frontOf } from '../../fronts/rules/signs';
import { Place, Way } from '../../places/records';
import { placeTitle } from '../../places/rules/places';
import { displayTypeOf, MAP_ICONS } from './map-view';

export const searchItems: SearchSource = (records) => [
  ...records.all(Place).map((place): SearchItem => {
    const type = displayTypeOf(records, place);
    return {
      title: placeTitle(place),
      category: joinParts(capitalised(type), records.find(Place, place.within ?? place.map)?.name),
      text: joinParts(frontOf(records, place)?.name, placeTagsText(records, place)),
      icon: place.icon ?? MAP_ICONS[type],
      linkable: true,
      rank: place.name ? 0 : 3,
      to: `/world/place/${place.id}`,
    };
  }),
  ...records
    .all(Way)
    .filter(({ name }) => name)
    .map((way) => ({
      key: recordKey(way),
      title: way.name,
      category: capitalised(way.type),
      icon: MAP_ICONS[way.type],
      to: mapPathOf(way),
    })),
];
