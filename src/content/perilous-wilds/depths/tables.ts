import type { Table } from '../../../engine';
import { areaTable } from './area';
import { dangerTables } from './danger';
import { discoveryTables } from './discovery';
import { foundationTables } from './foundation';
import { themeTables } from './themes';

export const tables: readonly Table[] = [...foundationTables, ...themeTables, areaTable, ...discoveryTables, ...dangerTables];
