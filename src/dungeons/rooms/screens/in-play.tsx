import type { VNode } from 'preact';
import { records } from '../../../store';
import { InPlay } from '../../../ui';
import { Dungeon, Room } from '../records';
import { numeralOf } from '../rules/passages';

export default function TarotInPlay(): VNode | null {
  const dungeon = records.all(Dungeon).findLast(({ party }) => party);
  const room = dungeon && records.where(Room, 'dungeon', dungeon.id).find(({ id }) => id === dungeon.party);
  if (!dungeon || !room) return null;
  return <InPlay name={dungeon.name} figure={`room ${numeralOf(room)}`} to={`/tarot/${dungeon.id}`} />;
}
