import { joinParts, recordKey, type SearchSource } from '../../../engine';
import { Place } from '../../places/records';
import { placeTitle } from '../../places/rules/places';
import { AlmanacPage, Front, Portent, PreparedEntry } from '../records';

export const searchItems: SearchSource = (records) => [
  ...records.all(Front).map(({ id, name, doom }) => ({
    key: `front:${id}`,
    title: name,
    category: 'Front',
    text: joinParts(doom, ...records.where(Portent, 'front', id).map(({ text }) => text)),
    icon: 'gi:raven' as const,
    to: '/world/fronts',
  })),
  ...[...records.all(AlmanacPage), ...records.all(PreparedEntry)].flatMap((record) => {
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
  }),
];
