import type { Table } from '../../../engine';
import type { Effects } from './effects';
import { LAND_DEPRIVATION, LAND_EVENT, ROADSIDE, WEATHER } from './land';
import { WATER_DEPRIVATION, WATER_EVENT } from './water';

export const tables: readonly Table<Effects>[] = [WEATHER, ROADSIDE, LAND_DEPRIVATION, LAND_EVENT, WATER_DEPRIVATION, WATER_EVENT];
