import type { VNode } from 'preact';
import { act, records } from '../../../store/client';
import { go } from '../../../ui/navigation';
import { Row } from '../../../ui/row';
import { Depths } from '../../depths/records';
import { Dungeon } from '../../tarot/records';
import { Place } from '../../world/records';
import { addPlace } from '../../world/rules/places';
import { mapAddress } from '../rules/pages';
import { partyLand } from '../rules/results';

export default function DungeonRow({ id }: { id: string }): VNode {
  const [placed] = records.where(Place, 'dungeon', id);
  const put = (): void => {
    const { name } = records.find(Dungeon, id) ?? records.get(Depths, id);
    act(addPlace, { type: 'dungeon', name, dungeon: id, within: partyLand(records) }, ({ place }) =>
      go(mapAddress(place)),
    );
  };
  return (
    <Row
      icon="gi:direction-signs"
      title={placed ? 'Show on the world map' : 'Put on the world map'}
      onClick={placed ? () => go(mapAddress(placed)) : put}
    />
  );
}
