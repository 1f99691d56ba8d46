import type { Table } from '../../../engine/tables/table';
import { realmTables } from './entry-text';
import { WEIRD } from './weird';

export const tables: Table[] = realmTables(WEIRD, 'weird', 'the Weird');
