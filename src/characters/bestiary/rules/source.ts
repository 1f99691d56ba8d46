import type { TableResult } from '../../../engine';

/** Where a creature is met: in a table's result, or by name, as in a room. */
export type CreatureSource = { result: TableResult } | { name: string; count?: number };

/** The id for a `creature` slot. It carries the whole source, as the bestiary cannot read a dungeon's records. */
export function creatureSlotId(source: CreatureSource): string {
  return JSON.stringify(source);
}
