import type { VNode } from 'preact';
import { records } from '../../../store/client';
import { currentJourney } from '../../journey/rules/journey';
import { Strip } from './strip';

export default function JourneyCard(): VNode | null {
  const journey = currentJourney(records);
  return journey ? <Strip journey={journey} /> : null;
}
