import type { Table } from '../../../engine';
import { realmTables } from '../../undercroft/realms/entry-text';
import { ABBEY } from './abbey';
import { LOOT_TABLES } from './loot';
import { NAME_TABLES } from './names';

export const tables: Table[] = [...realmTables(ABBEY, 'abbey', 'the Hive Abbey'), ...NAME_TABLES, ...Object.values(LOOT_TABLES)];
