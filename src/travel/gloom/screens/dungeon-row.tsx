import type { VNode } from 'preact';
import { Depths } from '../../../dungeons/depths/records';
import { Dungeon } from '../../../dungeons/tarot/records';
import { act, records } from '../../../store/client';
import { MenuRow } from '../../../ui/menu-row';
import { sheet } from '../../../ui/navigation';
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
