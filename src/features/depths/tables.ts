import type { Table } from '../../engine/tables/table';
import { whatTheyFind } from './tables/area';
import { dangerTables } from './tables/danger';
import { discoveryTables } from './tables/discovery';
import { foundationTables } from './tables/foundation';
import { themeTables } from './tables/themes';

export const tables: readonly Table[] = [...foundationTables, ...themeTables, whatTheyFind, ...discoveryTables, ...dangerTables];
