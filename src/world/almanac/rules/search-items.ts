import { joinParts, recordKey, type SearchSource } from '../../../engine';
import { Place } from '../../places/records';
import { placeTitle } from '../../places/rules/places';
import { AlmanacPage, PreparedEntry } from '../records';

export const searchItems: SearchSource = (records) =>
  [...records.all(AlmanacPage), ...records.all(PreparedEntry)].flatMap((record) => {
    const place = records.find(Place, record.place);
    const text = 'text' in record ? record.text : joinParts(record.details, record.notes);
    if (!place || !text) return [];
    const to = `/world/place/${place.id}`;
    return {
      key: recordKey(record),
      title: placeTitle(place),
      category: 'Almanac',
      text,
      icon: 'gi:open-book' as const,
      rank: 2,
      to,
    };
  });
