import type { VNode } from 'preact';
import { records } from '../../../store';
import { Button } from '../../../ui';
import { Place, World } from '../../../world';
import { currentJourney } from '../rules/journey';

/** The main button of a place's screen. */
export default function TravelButton({ id }: { id: string }): VNode | null {
  if (currentJourney(records))
    return (
      <Button look="main" to="/travel">
        Back to the journey
      </Button>
    );
  if (records.find(Place, id)?.map) return null;
  const here = records.one(World).party === id;
  return (
    <Button look="main" icon="gi:boots" to={here ? '/travel?end=to' : `/travel?to=${id}`}>
      {here ? 'Travel from here' : 'Travel here'}
    </Button>
  );
}
