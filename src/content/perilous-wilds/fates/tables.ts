import type { Table } from '../../../engine';
import { creatureTables } from './creature';
import { dangerTables } from './danger';
import { detailTables } from './details';
import { discoveryTables } from './discovery';
import { itemTables } from './items';
import { peopleTables } from './people';
import { structureTables } from './structure';

export const tables: readonly Table[] = [...creatureTables, ...dangerTables, ...detailTables, ...discoveryTables, ...peopleTables, ...itemTables, ...structureTables];
