import { NAMES } from '../../../content/funnel-world/villagers/names';
import { type Chance, pickOne, Roller, type Table } from '../../../engine';
import type { Character } from '../../party/records';
import { VILLAGER_TABLES } from './tables';

// After this many rolls give a name that is taken, a free one is picked.
const MAX_TRIES = 20;

type Named = Pick<Character, 'race' | 'gender' | 'name'>;

/** Whether the name is one of this list's, with or without a number after it. */
export function isListedName(table: Table, name: string): boolean {
  const plain = name.replace(/ the \d+(st|nd|rd|th)$/, '');
  return table.rows.some(({ text }) => text === plain);
}

/** A gender that the book has no column for keeps the column of the present name. */
export function nameTable({ race, gender, name }: Named): Table {
  const column = gender.toLowerCase();
  if (column === 'male' || column === 'female') return NAMES[race][column];
  return NAMES[race][
    Object.values(NAMES).some(({ female }) => isListedName(female, name)) ? 'female' : 'male'
  ];
}

function ordinal(count: number): string {
  const teen = Math.floor(count / 10) % 10 === 1;
  return `${count}${(!teen && ['th', 'st', 'nd', 'rd'][count % 10]) || 'th'}`;
}

/** "Olo", or "Olo the 2nd" if there is an Olo already. */
export function unusedName(name: string, taken: ReadonlySet<string>): string {
  let unused = name;
  for (let count = 2; taken.has(unused); count++) unused = `${name} the ${ordinal(count)}`;
  return unused;
}

export function rollVillagerName(table: Table, taken: ReadonlySet<string>, chance: Chance): string {
  const roller = new Roller(VILLAGER_TABLES, chance);
  const free = table.rows.filter(({ text }) => !taken.has(text));
  if (free.length === 0) return unusedName(roller.roll(table.id).text, taken);
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const { text } = roller.roll(table.id);
    if (!taken.has(text)) return text;
  }
  return pickOne(chance, free).text;
}
