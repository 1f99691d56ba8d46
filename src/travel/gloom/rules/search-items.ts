import { joinParts, type SearchSource } from '../../../engine';
import { ShroudedPlace } from '../records';

export const searchItems: SearchSource = (records) => [
  { key: 'gloom', title: 'Gloom', category: 'Shrouded places', icon: 'gi:fog', to: '/gloom' },
  ...records.all(ShroudedPlace).map(({ id, name, about, clear, shrouded, complications }) => ({
    title: name,
    category: 'Shrouded place',
    text: joinParts(about, ...complications.map((one) => one.name), ...clear, ...shrouded),
    icon: 'gi:fog' as const,
    sheet: ['gloom', id] as [string, string],
  })),
];
