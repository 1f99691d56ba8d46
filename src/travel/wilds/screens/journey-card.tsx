import type { VNode } from 'preact';
import { records } from '../../../store/client';
import { currentJourney } from '../../journey/rules/journey';
import { JourneySummary } from './journey-summary';

export default function JourneyCard(): VNode | null {
  const journey = currentJourney(records);
  return journey ? <JourneySummary journey={journey} /> : null;
}
