import type { GearEntry } from './entry';
import { MAGIC_ITEMS } from './magic-items';
import { MUNDANE_GEAR } from './mundane';

/** Everything in the Equipment chapter, in its order. */
export const CATALOGUE: readonly GearEntry[] = [...MUNDANE_GEAR, ...MAGIC_ITEMS];

const keyOf = (name: string): string => name.trim().toLowerCase().replaceAll("'", '’');
const byName = new Map(CATALOGUE.map((entry) => [keyOf(entry.name), entry]));

/** In any case, and with either apostrophe. */
export function findGearEntry(name: string): GearEntry | undefined {
  return byName.get(keyOf(name));
}
