import type { IconName } from './icon-name';
import type { BookMonster } from './monsters';
import type { Move } from './moves';
import type { GameRecord, Records } from './records';
import type { TableRegistry } from './tables/table';

/** What shows in place when an item is chosen. A table is rolled first. */
export type Preview =
  | { table: string }
  | { move: Move }
  | { monster: BookMonster; id: string }
  | { text: string | undefined; tags?: readonly string[]; note?: string | undefined };

/** Something that search can find. It opens a route (`to`), or a shared sheet by name and id. */
export type SearchItem = {
  /** For `keyOf`, if its address is shared with other items or may change. */
  key?: string;
  title: string;
  /** What sort of thing it is, shown under the title: "Move", "Hilda’s gear". */
  category: string;
  /** Searched too, and shown in part. A note goes in as it is stored, so that its links count as mentions. */
  text?: string;
  icon: IconName;
  /** Among like matches, lower comes first. A generator is −1, a character 0 and a sub-table 3. */
  rank?: number;
  /** A note's @ offers it. */
  linkable?: boolean;
  /** Hidden on a player's device, even where its screen is offered. */
  gm?: boolean;
  /** Without one, choosing it opens its screen or sheet at once. */
  preview?: Preview;
} & ({ to: string } | { sheet: [name: string, id: string] });

/** What a feature's `rules/search-items.ts` exports as `searchItems`. */
export type SearchSource = (records: Records, tables: TableRegistry) => SearchItem[];

/** What a pin stores. It is the item's alone, and outlasts a change of name. */
export function keyOf(item: SearchItem): string {
  return item.key ?? ('to' in item ? item.to : item.sheet.join(':'));
}

export const recordKey = ({ kind, id }: GameRecord): string => `${kind}:${id}`;
export const moveKey = ({ id }: Pick<Move, 'id'>): string => `move:${id}`;

/** Joins the parts that are not empty. */
export function joinParts(...parts: (string | false | 0 | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}

/** Lower-case words without accents or punctuation, one space apart. */
export function searchKey(text: string): string {
  return text
    .toLowerCase()
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .replace(/[æœøßłđðþı]/g, (letter) => PLAIN[letter] ?? letter)
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

/** Letters that Unicode does not split into a base letter and an accent. */
const PLAIN: Record<string, string> = {
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ß: 'ss',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ı: 'i',
};
