import type { Table } from '../../../engine';
import { GENDER, SCORE } from './basics';
import { BOND, BOND_DETAILS } from './bonds';
import { GEAR_TABLES } from './gear';
import { NAMES } from './names';
import { OCCUPATION } from './occupations';
import { PERSONALITY, PHYSICAL } from './traits';

export const tables: Table[] = [SCORE, OCCUPATION, ...GEAR_TABLES, GENDER, ...Object.values(NAMES).flatMap(({ male, female }) => [male, female]), PHYSICAL, PERSONALITY, BOND, ...BOND_DETAILS];
