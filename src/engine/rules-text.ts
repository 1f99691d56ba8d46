import { searchKey } from './search-item';
import type { Source } from './source';

/** A headed list on the rules screen. A pack exports its own as `rulesText` from `<topic>/rules-text.ts`. */
export interface RulesText extends Source {
  part: 'running' | 'glossary' | 'rulings';
  title: string;
  /** Puts it at the top of its part, lowest first. The rest follow by book. */
  order?: number;
  /** Each entry's name, and what it says in a line. */
  entries: Readonly<Record<string, string>>;
}

/** An entry's id in the address of the rules screen. */
export function entryId({ title }: RulesText, name: string): string {
  return searchKey(`${title} ${name}`).replaceAll(' ', '-');
}

export function entryAddress(list: RulesText, name: string): string {
  return `/rules?part=${list.part}&entry=${entryId(list, name)}`;
}

/** An entry's key as a search item. */
export function entryKey(list: RulesText, name: string): string {
  return `${list.part}:${entryId(list, name)}`;
}
