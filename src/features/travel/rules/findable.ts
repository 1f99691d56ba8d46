import type { Finder } from '../../../engine/findable';
import { currentJourney } from './journey';

export const findable: Finder = (records) => {
  const journey = currentJourney(records);
  return journey
    ? [{ title: journey.name, sort: `Journey, day ${journey.day}`, icon: 'gi:boots', to: '/travel' }]
    : [];
};
