import { tables } from '../../../content/funnel-world/villagers/tables';
import { registryOf, type TableRegistry } from '../../../engine';

export const VILLAGER_TABLES: TableRegistry = registryOf(tables);
