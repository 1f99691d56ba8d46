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

/** An item is matched by its name, unless it has been renamed. */
export function entryOf({ name, entry }: { name: string; entry?: string }): GearEntry | undefined {
  return findGearEntry(entry ?? name);
}

/** Those whose name or keywords hold the text, with the names that start with it first. None for no text. */
export function entriesMatching(text: string, among: readonly GearEntry[] = CATALOGUE): GearEntry[] {
  const key = keyOf(text);
  const starts = ({ name }: GearEntry): number => Number(keyOf(name).startsWith(key));
  const matches = ({ name, keywords }: GearEntry): boolean => keyOf(name).includes(key) || Boolean(keywords?.includes(key));
  return key ? among.filter(matches).sort((a, b) => starts(b) - starts(a)) : [];
}
