import { type Shelf, shelfOf, type Table } from '../../engine/tables/table';
import { GENDER, SCORE } from './tables/basics';
import { BOND, BOND_DETAILS } from './tables/bonds';
import { GEAR_TABLES } from './tables/gear';
import { NAMES } from './tables/names';
import { OCCUPATION } from './tables/occupations';
import { PERSONALITY, PHYSICAL } from './tables/traits';

export const tables: Table[] = [SCORE, OCCUPATION, ...GEAR_TABLES, GENDER, ...Object.values(NAMES).flatMap(({ male, female }) => [male, female]), PHYSICAL, PERSONALITY, BOND, ...BOND_DETAILS];

export const shelf: Shelf = shelfOf(tables);
