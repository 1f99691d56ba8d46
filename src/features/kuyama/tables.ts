import type { Table } from '../../engine/tables/table';
import type { Effects } from './tables/effects';
import { LAND_DEPRIVATION, LAND_EVENT, ROADSIDE, WEATHER } from './tables/land';
import { WATER_DEPRIVATION, WATER_EVENT } from './tables/water';

export const tables: readonly Table<Effects>[] = [WEATHER, ROADSIDE, LAND_DEPRIVATION, LAND_EVENT, WATER_DEPRIVATION, WATER_EVENT];
