import type { VNode } from 'preact';
import { records } from '../../../store/client';
import { Tap } from '../../../ui/button';
import { Icon } from '../../../ui/icon';
import { sheet } from '../../../ui/navigation';
import { Place } from '../records';
import './gloom.css';

export default function DungeonLevel({ id }: { id: string }): VNode | null {
  const [place] = records.where(Place, 'dungeon', id);
  if (!place) return null;
  return (
    <Tap
      class="gloom-chip gloom-level"
      label={`Gloom ${place.level}`}
      onClick={() => sheet('gloom').open(place.id)}
    >
      <Icon name="gi:fog" />
      {place.level}
    </Tap>
  );
}
