import type { Table } from '../../../engine/tables/table';
import { tablesOf } from './shapes';
import { STARTERS } from './starters';

export const tables: Table[] = STARTERS.flatMap(tablesOf);
