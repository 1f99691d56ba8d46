import { DW_MONSTERS } from '../../../content/dungeon-world/monsters/settings';
import { STARTER_MONSTERS } from '../../../content/funnel-world/starters/monsters';
import { WILDS_MONSTERS } from '../../../content/perilous-wilds/bestiary/samples';
import type { Book, BookMonster, Records } from '../../../engine';
import { Monster } from '../records';
import { statsFrom } from './maker';

/** A monster in the bestiary. A book's has its name for an id. */
export interface BestiaryEntry {
  id: string;
  book: Book['id'];
  monster: BookMonster;
  choices?: Monster;
}

const entriesOf = (book: Book['id'], monsters: readonly BookMonster[]): BestiaryEntry[] =>
  monsters.map((monster) => ({ id: monster.name, book, monster }));

export const BOOK_ENTRIES: readonly BestiaryEntry[] = [
  ...entriesOf('dw', DW_MONSTERS),
  ...entriesOf('wilds', WILDS_MONSTERS),
  ...entriesOf('funnel', STARTER_MONSTERS),
];

/** The GM's own monsters, newest first, then the books'. */
export function bestiaryIn(records: Records): BestiaryEntry[] {
  const own = records
    .all(Monster)
    .map((choices): BestiaryEntry => ({ id: choices.id, book: 'gm', monster: statsFrom(choices), choices }));
  return [...own.reverse(), ...BOOK_ENTRIES];
}
