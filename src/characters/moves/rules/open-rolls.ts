import { type Entry, isInEffect, type Records } from '../../../engine';
import { movesIn } from './campaign-moves';
import { offersOf } from './effects';
import { type RolledMove, rolledMoveIn } from './roll';
import { effectSourceOf } from './roll-effects';

export type JournalRoll = RolledMove & { entry: string };

/** Each move rolled in these entries, oldest first, as its last entry left it. */
export function rollsIn(entries: readonly Entry[]): JournalRoll[] {
  const rolls = new Map<string, JournalRoll>();
  let latest: string | undefined;
  for (const entry of entries.filter(isInEffect)) {
    const roll = rolledMoveIn(entry);
    if (!roll) continue;
    if (entry.topic === 'roll') latest = entry.id;
    // The first release could change only the latest roll, and did not name it.
    const first = roll.entry ?? latest ?? entry.id;
    rolls.set(first, { ...roll, entry: first });
  }
  return [...rolls.values()].sort((a, b) => (a.entry < b.entry ? -1 : 1));
}

/**
 * Whether it has XP to mark, or is a named move of whose offers none was taken. A bare ability roll's other
 * offers do not count, as it may have been Defy Danger.
 */
export function isWaiting(records: Records, roll: RolledMove): boolean {
  const move = roll.move ? movesIn(records).find(({ id }) => id === roll.move) : undefined;
  const sources = [effectSourceOf(records, { roll }), effectSourceOf(records, { roll, move })];
  return sources.some(
    (source) =>
      source.who !== undefined &&
      offersOf(records, source).some(({ effect, taken }) =>
        effect.does === 'xp' ? !taken : effect.does !== 'bane' && roll.taken.length === 0,
      ),
  );
}
