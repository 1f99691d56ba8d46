import { GENDER } from '../../../content/funnel-world/villagers/basics';
import { PERSONALITY, PHYSICAL } from '../../../content/funnel-world/villagers/traits';
import type { Link, Table, TableResult } from '../../../engine';
import { ABILITIES, type Ability } from '../../../engine';
import { ABILITY_NAMES, type Character } from '../../party/records';
import type { VillagerOrigin } from '../records';
import { nameTable } from './names';
import { scoreLink } from './villager';

export const VILLAGER_FIELDS = [
  ...ABILITIES,
  'luc',
  'occupation',
  'gender',
  'name',
  'looks',
  'personality',
  'bond',
] as const;
/** A field of a Character that the muster rolls. */
export type VillagerField = (typeof VILLAGER_FIELDS)[number];

export function isAbility(field: VillagerField): field is Ability {
  return field in ABILITY_NAMES;
}

function resultOf(link: Link, title: string, text: string, total?: number): TableResult {
  return { key: '', title, link, total, text, children: [] };
}

function resultOnTable(table: Table, text: string, title = table.title): TableResult {
  return resultOf({ table: table.id }, title, text, table.rows.find((row) => row.text === text)?.min);
}

/** The field's present value as a table result, so that it can be rolled again after any edit. */
export function fieldResult(character: Character, origin: VillagerOrigin, field: VillagerField): TableResult {
  if (isAbility(field)) {
    const total = character[field];
    return resultOf(scoreLink(field), ABILITY_NAMES[field], String(total ?? ''), total);
  }
  switch (field) {
    case 'occupation':
      return { ...origin.occupation, text: character.occupation };
    case 'bond':
      return character.bond === origin.worded
        ? { ...origin.bond, text: character.bond }
        : { ...origin.bond, total: undefined, text: character.bond, children: [] };
    case 'name':
      return resultOnTable(nameTable(character), character.name, 'Name');
    default:
      return resultOnTable(
        { gender: GENDER, looks: PHYSICAL, personality: PERSONALITY }[field],
        character[field],
      );
  }
}
