import { starterTables, type Table } from '../../../engine';
import { STARTERS } from './starters';

export const tables: Table[] = STARTERS.flatMap(starterTables);
