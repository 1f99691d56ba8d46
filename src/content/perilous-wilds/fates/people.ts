import type { Table } from '../../../engine';
import { followerTables } from './follower';
import { nameTables } from './names';
import { npcTables } from './npc';
import { placeNameTables } from './place-names';
import { steadingTables } from './steading';

/** People, where they live, and what both are called. */
export const peopleTables: Table[] = [...npcTables, ...followerTables, ...steadingTables, ...placeNameTables, ...nameTables];
