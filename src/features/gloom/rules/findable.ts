import { type Finder, textOf } from '../../../engine/findable';
import { Place } from '../records';

export const findable: Finder = (records) => [
  { title: 'Gloom', sort: 'Shrouded places', icon: 'gi:fog', to: '/gloom' },
  ...records.all(Place).map(({ id, name, about, clear, shrouded, complications }) => ({
    title: name,
    sort: 'Shrouded place',
    text: textOf(about, ...complications.map((one) => one.name), ...clear, ...shrouded),
    icon: 'gi:fog' as const,
    sheet: ['gloom', id] as [string, string],
  })),
];
