import type { VNode } from 'preact';
import { counted } from '../../../engine';
import { records } from '../../../store';
import { Place, placeTitle } from '../../../world';
import { daysTaken, journeysBetween } from '../rules/route';

/** How long the last journey took between this place and each other. */
export default function PastJourneys({ id }: { id: string }): VNode | null {
  const lines = records.all(Place).flatMap((other) => {
    const [journey] = other.id === id ? [] : journeysBetween(records, { from: other.id, to: id });
    return journey ? `${placeTitle(other)}: ${counted(daysTaken(journey), 'day')}` : [];
  });
  if (lines.length === 0) return null;
  return (
    <>
      <h2 class="heading">Journeys made</h2>
      <p class="card">{lines.join(' · ')}</p>
    </>
  );
}
