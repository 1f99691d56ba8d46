import type { Source } from '../source';
import type { TableResult } from './result';

/** A further roll on a table. */
export interface TableLink {
  table: string;
  /** In place of the table's own dice, as in "Age (1d8+4)". A total past either end counts as that end. */
  dice?: string;
  /** In place of the table's own title, as in "Built by". */
  title?: string;
  /** Rolls again on a row that this result already holds, as "roll twice" needs. */
  distinct?: boolean;
}

/** A further roll for a number, such as how many goats. */
export interface DiceLink {
  dice: string;
  title?: string;
  unit?: [one: string, many: string];
}

export type Link = TableLink | DiceLink;

/** Once rolled, it adds `says` to the result's sentence, with `{it}` for what came up. */
export type Detail = Link & { says: string };

export interface Row<Effect = unknown> {
  min: number;
  max: number;
  /** `{key}` stands for the result of that one of `rolls`. */
  text: string;
  /**
   * How the row reads in a result's sentence, where `text` would be clumsy. `{key}` is as in `text`, `<a|b>` is one
   * of those alternatives, and `a/an` takes the article of the next word.
   */
  says?: string;
  /** Further rolls that always follow, made in this order. */
  rolls?: Record<string, Link>;
  /** Suggested for this row alone, before its table's details. */
  details?: Record<string, Detail>;
  /** Details that this row answers, so that the rolls above it do not offer them: a giant needs no Size. */
  settles?: readonly string[];
  /** What the row does in the game, for the rules of the table's feature. */
  effect?: Effect;
}

export interface Table<Effect = unknown> extends Source {
  /** Permanent: commands, links and stored results hold it. */
  id: string;
  title: string;
  dice: string;
  rows: readonly Row<Effect>[];
  /** Further rolls that the book only suggests. A result offers each as one more tap. */
  details?: Record<string, Detail>;
  /** Only on a table that draws without replacement: the `min` of each row that is out. */
  drawn?: readonly number[];
  /** A closing sentence worked out from several rolls together, such as a steading's tags. */
  upshot?: (result: TableResult) => string | undefined;
}

/** The tables that a roll may reach, by id. */
export type TableRegistry = ReadonlyMap<string, Table>;

export function registryOf(tables: readonly Table[]): TableRegistry {
  return new Map(tables.map((table) => [table.id, table]));
}

export function row<Effect = never>(
  span: number | [min: number, max: number],
  text: string,
  more?: Omit<Row<Effect>, 'min' | 'max' | 'text'>,
): Row<Effect> {
  const [min, max] = typeof span === 'number' ? [span, span] : span;
  return { min, max, text, ...more };
}

/** Rows from 1 up, each `width` numbers wide. */
export function evenRows(texts: readonly string[], width = 1): Row<never>[] {
  return texts.map((text, index) => row([index * width + 1, (index + 1) * width], text));
}

/** The row for a total. One past either end of the table counts as that end, but the GM's own may have gaps. */
export function rowFor<Effect>(table: Table<Effect>, total: number): Row<Effect> {
  const found = table.rows.find(({ min, max }) => total >= min && total <= max);
  const [first, last] = [table.rows[0], table.rows.at(-1)];
  if (found) return found;
  if (table.book === 'gm') return row(total, `(no row for ${total})`);
  if (first && total < first.min) return first;
  if (last && total > last.max) return last;
  throw new Error(`${table.id} has no row for ${total}`);
}

/** The rows still to be drawn, once those `also` are out. */
export function rowsLeft({ rows, drawn = [] }: Table, also: readonly number[] = []): Row[] {
  const out = new Set([...drawn, ...also]);
  return rows.filter(({ min }) => !out.has(min));
}

/** "7", "7–9". */
export function spanText({ min, max }: Pick<Row, 'min' | 'max'>): string {
  return min === max ? String(min) : `${min}–${max}`;
}

/** A row as its table prints it, with its further rolls named and not made. */
export function rowText({ text, rolls }: Row, registry: TableRegistry): string {
  return fillSlots(text, (key) => {
    const link = rolls?.[key];
    if (!link) return undefined;
    if ('table' in link) return `[${link.title ?? registry.get(link.table)?.title ?? link.table}]`;
    return link.unit ? `${link.dice} ${link.unit[1]}` : link.dice;
  });
}

/** Replaces each `{key}` for which `fill` has words. */
export function fillSlots(text: string, fill: (key: string) => string | undefined): string {
  return text.replace(/\{(\w+)\}/g, (slot, key: string) => fill(key) ?? slot);
}
