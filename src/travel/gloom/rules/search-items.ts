import { joinParts, type SearchSource } from '../../../engine/search-item';
import { Place } from '../records';

export const searchItems: SearchSource = (records) => [
  { title: 'Gloom', sort: 'Shrouded places', icon: 'gi:fog', to: '/gloom' },
  ...records.all(Place).map(({ id, name, about, clear, shrouded, complications }) => ({
    title: name,
    sort: 'Shrouded place',
    text: joinParts(about, ...complications.map((one) => one.name), ...clear, ...shrouded),
    icon: 'gi:fog' as const,
    sheet: ['gloom', id] as [string, string],
  })),
];
