import type { VaultSource } from '../../../engine';
import { ShroudedPlace } from '../records';

export const vaultPages: VaultSource = (records) =>
  records.all(ShroudedPlace).map((place) => ({
    key: `gloom:${place.id}`,
    folder: 'Shrouded places',
    title: place.name,
    properties: { type: 'shrouded place', gloom: place.level },
    sections: [
      { text: place.about },
      { heading: 'Triggers', list: place.triggers },
      { heading: 'Remedies', list: place.remedies },
      { heading: 'Clear events', list: place.clear },
      { heading: 'Shrouded events', list: place.shrouded },
      { heading: 'Complications', list: place.complications.map(({ name }) => name) },
    ],
  }));
