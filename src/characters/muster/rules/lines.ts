import { GENDER } from '../../../content/funnel-world/villagers/basics';
import { PERSONALITY, PHYSICAL } from '../../../content/funnel-world/villagers/traits';
import type { TableResult } from '../../../engine/tables/result';
import type { Table } from '../../../engine/tables/table';
import { ABILITIES, type Ability, type Character } from '../../party/records';
import { ABILITY_NAMES } from '../../party/rules/abilities';
import type { Origin } from '../records';
import { nameTable } from './names';
import { scoreLink } from './villager';

export const SUBJECTS = [
  ...ABILITIES,
  'luc',
  'occupation',
  'gender',
  'name',
  'looks',
  'personality',
  'bond',
] as const;
/** A line of a villager, named for the Character's field that it fills. */
export type Subject = (typeof SUBJECTS)[number];

export function isAbility(subject: Subject): subject is Ability {
  return subject in ABILITY_NAMES;
}

function lineOn(table: Table, text: string, title = table.title): TableResult {
  const total = table.rows.find((row) => row.text === text)?.min;
  return { key: '', title, link: { table: table.id }, total, text, children: [] };
}

/** The line as the character now has it, wherever they were last edited. */
export function lineOf(self: Character, origin: Origin, subject: Subject): TableResult {
  if (isAbility(subject)) {
    const total = self[subject];
    return {
      key: '',
      title: ABILITY_NAMES[subject],
      link: scoreLink(subject),
      total,
      text: String(total ?? ''),
      children: [],
    };
  }
  switch (subject) {
    case 'occupation':
      return { ...origin.occupation, text: self.occupation };
    case 'bond':
      return self.bond === origin.worded
        ? { ...origin.bond, text: self.bond }
        : { ...origin.bond, total: undefined, text: self.bond, children: [] };
    case 'name':
      return lineOn(nameTable(self), self.name, 'Name');
    default:
      return lineOn({ gender: GENDER, looks: PHYSICAL, personality: PERSONALITY }[subject], self[subject]);
  }
}
