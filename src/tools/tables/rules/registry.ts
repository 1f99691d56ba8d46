import { inBookOrder } from '../../../content/books';
import { cultureNameTables } from '../../../content/perilous-wilds/fates/names';
import { type Records, registryOf, type Table, type TableRegistry } from '../../../engine';
import { CultureSetting } from '../records';
import { ownTables } from './compile';

const byFile = import.meta.glob<readonly Table[]>('../../../content/*/*/tables.ts', {
  eager: true,
  import: 'tables',
});

/** Every built-in table: what each pack's `<topic>/tables.ts` exports as `tables`. */
export const allTables: readonly Table[] = inBookOrder(Object.values(byFile).flat());

export const builtInTables: TableRegistry = registryOf(allTables);

/** The tables that a campaign can roll: the built-in ones, with names from its culture, and its own. */
export function tablesIn(records: Records): TableRegistry {
  const builtIn = registryOf([...allTables, ...cultureNameTables(records.one(CultureSetting).culture)]);
  return registryOf([...builtIn.values(), ...ownTables(records, builtIn)]);
}
