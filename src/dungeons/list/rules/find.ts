import type { Records } from '../../../engine';
import { Depths } from '../../depths/records';
import { Dungeon } from '../../rooms/records';

/** The name and address of a dungeon of either kind. */
export function findDungeon(
  records: Records,
  id: string | undefined,
): { name: string; path: string } | undefined {
  const ofRooms = records.find(Dungeon, id);
  const dungeon = ofRooms ?? records.find(Depths, id);
  return dungeon && { name: dungeon.name, path: `/${ofRooms ? 'tarot' : 'depths'}/${id}` };
}
