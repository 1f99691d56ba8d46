import type { Table } from '../../engine/tables/table';
import { creatureTables } from './tables/creature';
import { dangerTables } from './tables/danger';
import { detailTables } from './tables/details';
import { discoveryTables } from './tables/discovery';
import { folkTables } from './tables/folk';
import { itemTables } from './tables/items';
import { structureTables } from './tables/structure';

export const tables: readonly Table[] = [...creatureTables, ...dangerTables, ...detailTables, ...discoveryTables, ...folkTables, ...itemTables, ...structureTables];
