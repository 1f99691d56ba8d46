import type { Table } from '../../../engine';
import { coastColumns } from './coast';

export const tables: readonly Table[] = Object.values(coastColumns);
