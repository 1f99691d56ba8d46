import type { Table, TableRegistry } from '../../../engine';
import type { EditableTable } from './editable-table';

export const TABLE_LINK = /\[\[([^[\]\n]+)\]\]/g;

/** Such a link always rolls dice, so a table called d6 does not take them over. */
export const isPlainDice = (name: string): boolean => /^\d*d\d+$/i.test(name);

/** The id of the table that a link means, in the table `from`. */
export type LinkResolver = (name: string, from?: string) => string | undefined;

const keyOf = (name: string): string => name.trim().toLowerCase().replace(/^\^/, '');

/** By id, alias or title, the GM's own first. Among tables with one name: itself, one added with it, then the newest. */
export function linkResolver(
  own: [id: string, table: EditableTable][],
  builtIn: TableRegistry = new Map(),
): LinkResolver {
  const ids = new Map<string, string[]>();
  const name = (id: string, ...names: (string | undefined)[]): void => {
    for (const key of [id, ...names].flatMap((each) => (each ? keyOf(each) : [])))
      ids.set(key, [id, ...(ids.get(key) ?? [])]);
  };
  // Stored links depend on which built-in table wins a shared title: Rushlight's own, or else the first.
  const rank = ({ book }: Table): number => Number(book === 'house');
  for (const { id, title } of [...builtIn.values()].reverse().sort((a, b) => rank(a) - rank(b)))
    name(id, title);
  for (const [id, { title, alias }] of own) name(id, title, alias);
  return (link, from = '') => {
    const found = ids.get(keyOf(link)) ?? ids.get(keyOf(link.replace(/^.*#/, ''))) ?? [];
    // Records made in one step differ only in their last three characters.
    return (
      found.find((id) => id === from) ?? found.find((id) => id.slice(0, -3) === from.slice(0, -3)) ?? found[0]
    );
  };
}
