import type { VNode } from 'preact';
import { records } from '../../../store';
import { Icon, Pressable, sheet } from '../../../ui';
import { ShroudedPlace } from '../records';
import './gloom.css';

export default function DungeonLevel({ id }: { id: string }): VNode | null {
  const [place] = records.where(ShroudedPlace, 'dungeon', id);
  if (!place) return null;
  return (
    <Pressable
      class="gloom-chip gloom-level"
      label={`Gloom ${place.level}`}
      onClick={() => sheet('gloom').open(place.id)}
    >
      <Icon name="gi:fog" />
      {place.level}
    </Pressable>
  );
}
