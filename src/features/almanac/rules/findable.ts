import { type Finder, textOf } from '../../../engine/findable';
import { Place } from '../../world/records';
import { titleOf } from '../../world/rules/places';
import { Front, Page, Portent, Prepared } from '../records';

export const findable: Finder = (records) => [
  ...records.all(Front).map(({ id, name, doom }) => ({
    title: name,
    sort: 'Front',
    text: textOf(doom, ...records.where(Portent, 'front', id).map(({ text }) => text)),
    icon: 'gi:raven' as const,
    to: '/world/fronts',
  })),
  ...[...records.all(Page), ...records.all(Prepared)].flatMap((written) => {
    const place = records.find(Place, written.place);
    const text = 'text' in written ? written.text : textOf(written.details, written.notes);
    return place && text
      ? [
          {
            title: titleOf(place),
            sort: 'Almanac',
            text,
            icon: 'gi:open-book' as const,
            rank: 2,
            to: `/world/place/${place.id}`,
          },
        ]
      : [];
  }),
];
