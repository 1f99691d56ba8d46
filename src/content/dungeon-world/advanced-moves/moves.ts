import type { AdvancedMove } from './advanced-move';
import { bard } from './bard';
import { cleric } from './cleric';
import { druid } from './druid';
import { fighter } from './fighter';
import { paladin } from './paladin';
import { ranger } from './ranger';
import { thief } from './thief';
import { wizard } from './wizard';

export const moves: readonly AdvancedMove[] = [...bard, ...cleric, ...druid, ...fighter, ...paladin, ...ranger, ...thief, ...wizard];
