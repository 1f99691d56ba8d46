import type { Source } from './books';
import { folded } from './findable';

/** A headed list on the rules screen. A feature lists its own as `lore` in `tables/lore.ts`. */
export interface Lore extends Source {
  part: 'running' | 'glossary' | 'rulings';
  title: string;
  /** Each entry's name, and what it says in a line. */
  entries: Readonly<Record<string, string>>;
}

/** What stands for an entry in an address. */
export function entryId({ title }: Lore, name: string): string {
  return folded(`${title} ${name}`).replaceAll(' ', '-');
}

export function entryAddress(lore: Lore, name: string): string {
  return `/rules?part=${lore.part}&entry=${entryId(lore, name)}`;
}
