import type { Table } from '../../../engine';
import { starterTables } from '../../../engine';
import { STARTERS } from './starters';

export const tables: Table[] = STARTERS.flatMap(starterTables);
