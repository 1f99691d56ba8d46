import { recordKey, type SearchSource } from '../../../engine';
import { currentJourney } from './journey';

export const searchItems: SearchSource = (records) => {
  const journey = currentJourney(records);
  return journey
    ? [
        {
          key: recordKey(journey),
          title: journey.name,
          category: `Journey, day ${journey.day}`,
          icon: 'gi:boots',
          to: '/travel',
        },
      ]
    : [];
};
