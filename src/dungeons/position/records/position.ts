import { byId, type Draft, type GameRecord, type Records, withValues } from '../../../engine';

/** For each kind of dungeon, the field that says where in it the party is. Both kinds import this file. */
const POSITION_FIELDS = { 'tarot-dungeon': 'party', depths: 'at' };

/** The dungeons, of either kind, that hold the party. Oldest first. */
export function occupiedDungeons(records: Records): GameRecord[] {
  return Object.entries(POSITION_FIELDS)
    .flatMap(([kind, field]) => records.unchecked(kind).filter((dungeon) => field in dungeon))
    .sort(byId);
}

export function leaveOtherDungeons(draft: Draft, id: string | undefined): void {
  for (const other of occupiedDungeons(draft))
    if (other.id !== id) draft.replace(other.id, withValues(other, Object.values(POSITION_FIELDS), {}));
}

/** Where two devices each led the party into a dungeon, it stays in the newer. */
export function repairPosition(draft: Draft): void {
  leaveOtherDungeons(draft, occupiedDungeons(draft).at(-1)?.id);
}
