import type { VNode } from 'preact';
import { Depths, Dungeon } from '../../../dungeons';
import { act, records } from '../../../store';
import { MenuRow, sheet } from '../../../ui';
import { ShroudedPlace } from '../records';
import { shroudDungeon } from '../rules/places';

export default function DungeonRow({ id }: { id: string }): VNode {
  const [place] = records.where(ShroudedPlace, 'dungeon', id);
  const open = (): void => {
    const { name } = records.find(Dungeon, id) ?? records.get(Depths, id);
    if (!place) act(shroudDungeon, { id, name });
    sheet('gloom').open(place?.id);
  };
  return (
    <MenuRow
      icon="gi:fog"
      title={place ? 'Its Gloom' : 'Give it Gloom'}
      detail="Danger mounts while the party lingers"
      onClick={open}
    />
  );
}
