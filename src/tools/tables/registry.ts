import type { Records } from '../../engine/records';
import { registryOf, type Table, type TableRegistry } from '../../engine/tables/table';
import { shelfFor } from '../fates/rules/culture';
import { ownTables } from './rules/compile';

const byFeature = import.meta.glob<readonly Table[]>('../../content/*/*/tables.ts', {
  eager: true,
  import: 'tables',
});

/** Every built-in table: what each feature's `tables.ts` exports as `tables`. */
export const allTables: readonly Table[] = Object.values(byFeature).flat();
export const builtInTables: TableRegistry = registryOf(allTables);

/** The tables that a campaign can roll. Screens take theirs from here. */
export function tablesIn(records: Records): TableRegistry {
  const shelf = shelfFor(records, builtInTables);
  return registryOf([...shelf.values(), ...ownTables(records, shelf)]);
}
