import type { Table } from '../../../engine';
import { realmTables } from './entry-text';
import { WEIRD } from './weird';

export const tables: Table[] = realmTables(WEIRD, 'weird', 'the Weird');
