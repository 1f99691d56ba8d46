import type { Source } from './books';
import { searchKey } from './search-item';

/** A headed list on the rules screen. A feature lists its own as `lore` in `tables/lore.ts`. */
export interface RulesText extends Source {
  part: 'running' | 'glossary' | 'rulings';
  title: string;
  /** Each entry's name, and what it says in a line. */
  entries: Readonly<Record<string, string>>;
}

/** What stands for an entry in an address. */
export function entryId({ title }: RulesText, name: string): string {
  return searchKey(`${title} ${name}`).replaceAll(' ', '-');
}

export function entryAddress(lore: RulesText, name: string): string {
  return `/rules?part=${lore.part}&entry=${entryId(lore, name)}`;
}
