import type { VNode } from 'preact';
import { act, records } from '../../../store';
import { go, Row } from '../../../ui';
import { Place } from '../../places/records';
import { mapPathOf } from '../rules/pages';
import { placeDungeon } from '../rules/results';

export default function DungeonRow({ id }: { id: string }): VNode {
  const [placed] = records.where(Place, 'dungeon', id);
  const put = (): void => act(placeDungeon, id, ({ place }) => go(mapPathOf(place)));
  return (
    <Row
      icon="gi:direction-signs"
      title={placed ? 'Show on the world map' : 'Put on the world map'}
      onClick={placed ? () => go(mapPathOf(placed)) : put}
    />
  );
}
