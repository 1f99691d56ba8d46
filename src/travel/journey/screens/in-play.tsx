import type { VNode } from 'preact';
import { records } from '../../../store';
import { InPlay } from '../../../ui';
import { currentJourney } from '../rules/journey';

export default function JourneyInPlay(): VNode | null {
  const journey = currentJourney(records);
  return journey ? <InPlay name="Journey" figure={`day ${journey.day}`} to="/travel" /> : null;
}
