import type { Records } from '../engine/records';
import { type Shelf, shelfOf, type Table } from '../engine/tables/table';
import { shelfFor } from '../features/fates/rules/culture';
import { ownTables } from '../features/tables/rules/compile';

const byFeature = import.meta.glob<readonly Table[]>('../features/*/tables.ts', {
  eager: true,
  import: 'tables',
});

/** Every built-in table: what each feature's `tables.ts` exports as `tables`. */
export const allTables: readonly Table[] = Object.values(byFeature).flat();
export const builtInShelf: Shelf = shelfOf(allTables);

/** The tables that a campaign can roll. Screens take theirs from here. */
export function shelfIn(records: Records): Shelf {
  const shelf = shelfFor(records, builtInShelf);
  return shelfOf([...shelf.values(), ...ownTables(records, shelf)]);
}
