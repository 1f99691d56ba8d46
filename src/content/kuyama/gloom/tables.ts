import type { Table } from '../../../engine/tables/table';
import { coastColumns } from './coast';

export const tables: readonly Table[] = Object.values(coastColumns);
