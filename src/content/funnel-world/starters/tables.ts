import { starterTables } from '../../../engine/starters';
import type { Table } from '../../../engine/tables/table';
import { STARTERS } from './starters';

export const tables: Table[] = STARTERS.flatMap(starterTables);
