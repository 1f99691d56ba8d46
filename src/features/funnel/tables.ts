import type { Table } from '../../engine/tables/table';
import { tablesOf } from './tables/shapes';
import { STARTERS } from './tables/starters';

export const tables: Table[] = STARTERS.flatMap(tablesOf);
