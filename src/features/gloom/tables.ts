import type { Table } from '../../engine/tables/table';
import { coastColumns } from './tables/coast';

export const tables: readonly Table[] = Object.values(coastColumns);
