import { type Chance, pickOne } from '../chance';
import { parseNotation } from '../dice/parse';
import { rollDice } from '../dice/roll';
import type { Notation } from '../dice/terms';
import { sum } from '../numbers';
import { refuse } from '../refusal';
import { counted, grouped } from '../words';
import { resultsIn } from './outline';
import { detailsFor, type ResultPath, resultAt, type TableResult } from './result';
import type { Link, Row, Table, TableLink, TableRegistry } from './table';
import { rowFor, rowsLeft } from './table';

export const DEPTH_LIMIT = 12;
/** A result follows no more tables once it has this many rolls, or characters. */
export const LINES_LIMIT = 200;
const LENGTH_LIMIT = 10_000;
// After this many rolls on rows already taken, one of the others is picked.
const REROLL_LIMIT = 20;

/** What a person does to one roll within a result. */
export type Revision = { how: 'roll' } | { how: 'pick'; total: number } | { how: 'type'; text: string };

/** Adds a suggested detail to a result, or drops a result that is one. */
export type DetailChange = { how: 'detail'; key: string } | { how: 'drop' };

interface Position {
  key: string;
  depth: number;
  /** The results above and beside this one, whose rows a distinct link avoids. */
  others: readonly TableResult[];
}

const TOP: Position = { key: '', depth: 0, others: [] };

const parsed = new WeakMap<Table, Notation>();

function diceOf(table: Table): Notation {
  const dice = parsed.get(table) ?? parseNotation(table.dice);
  parsed.set(table, dice);
  return dice;
}

/** The one roller for every table. */
export class Roller {
  /** The rolls made so far for the current result. */
  private rolled: TableResult[] = [];

  constructor(
    private readonly tables: TableRegistry,
    private readonly chance: Chance,
  ) {}

  /** Rolls a table, by id or by link, and all that its row calls for. With `total`, that row is taken unrolled. */
  roll(link: string | Link, total?: number): TableResult {
    this.rolled = [];
    return this.follow(typeof link === 'string' ? { table: link } : link, TOP, total);
  }

  /** The result with its roll at `path` rolled again, picked or typed over. The other rolls stay. */
  revise(
    result: TableResult,
    path: ResultPath,
    revision: Revision | DetailChange,
    position: Position = { ...TOP, key: result.key },
  ): TableResult {
    if (position.depth === 0) {
      const revised = revision.how !== 'detail' && resultAt(result, path);
      const replaced = revised ? resultsIn(revised) : [];
      this.rolled = resultsIn(result).filter((each) => !replaced.includes(each));
    }
    const [index, ...rest] = path;
    if (index === undefined) {
      const { key, title, link, adds } = result;
      if (revision.how === 'detail') return this.withDetail(result, revision.key, position);
      if (revision.how === 'drop') refuse('Only a detail can be dropped.');
      if (revision.how !== 'type' && title && 'table' in link && !this.tables.has(link.table))
        refuse(`The table ${title} is no longer here.`);
      const fresh =
        revision.how === 'type'
          ? { key, title, link, text: revision.text, children: [] }
          : this.follow(link, position, revision.how === 'pick' ? revision.total : undefined);
      return adds ? { ...fresh, adds } : fresh;
    }
    const child = result.children[index] ?? refuse('That line is no longer part of the result.');
    if (revision.how === 'drop' && rest.length === 0 && child.adds) {
      return { ...result, children: result.children.filter((other) => other !== child) };
    }
    const siblings = result.children.filter((other) => other !== child);
    const others = [...position.others, { ...result, children: [] }, ...siblings];
    const revised = this.revise(child, rest, revision, { key: child.key, depth: position.depth + 1, others });
    return this.withUpshot({
      ...result,
      children: result.children.map((other) => (other === child ? revised : other)),
    });
  }

  private withUpshot(result: TableResult): TableResult {
    const upshot = 'table' in result.link && this.tables.get(result.link.table)?.upshot?.(result);
    return upshot ? { ...result, upshot } : result;
  }

  private withDetail(result: TableResult, key: string, { depth, others }: Position): TableResult {
    const { says, ...link } = detailsFor(result, this.tables)[key] ?? refuse('That detail is not on offer.');
    const detail = this.follow(link, {
      key,
      depth: depth + 1,
      others: [...others, result, ...result.children],
    });
    return { ...result, children: [...result.children, { ...detail, adds: says }] };
  }

  private follow(link: Link, position: Position, picked?: number): TableResult {
    const { key, depth } = position;
    if (!('table' in link)) {
      const title = link.title ?? 'How many';
      const total = picked ?? rollDice(link.dice, this.chance, link.title ?? link.unit?.[1]).total;
      const text = link.unit ? counted(total, ...link.unit) : grouped(total);
      const result = { key, title, link, total, text, children: [] };
      this.rolled.push(result);
      return result;
    }
    const table = this.tables.get(link.table) ?? refuse(`There is no table called ${link.table}.`);
    const title = link.title ?? table.title;
    const remaining = table.drawn && rowsLeft(table, drawnRows(table, this.rolled));
    const stop =
      this.stopReason(depth) ??
      (picked === undefined && remaining?.length === 0 && `${title} has no rows left`);
    if (stop) return { key, title, link, text: `(${stop})`, children: [] };
    const total = picked ?? this.rollTotal(table, link, position.others, remaining);
    const row = rowFor(table, total);
    const children: TableResult[] = [];
    const result: TableResult = { key, title, link, total, text: row.text, children };
    this.rolled.push(result);
    if (row.says)
      result.says = row.says.replace(/<([^<>]*\|[^<>]*)>/g, (_, all: string) =>
        pickOne(this.chance, all.split('|')),
      );
    for (const [key, next] of Object.entries(row.rolls ?? {})) {
      children.push(
        this.follow(next, { key, depth: depth + 1, others: [...position.others, result, ...children] }),
      );
    }
    return this.withUpshot(result);
  }

  private stopReason(depth: number): string | undefined {
    if (depth > DEPTH_LIMIT) return `stopped ${DEPTH_LIMIT} tables deep`;
    if (this.rolled.length >= LINES_LIMIT) return `stopped at ${LINES_LIMIT} rolls`;
    const length = sum(this.rolled.map(({ text }) => text.length));
    return length > LENGTH_LIMIT ? `stopped at ${grouped(LENGTH_LIMIT)} characters` : undefined;
  }

  private rollTotal(
    table: Table,
    link: TableLink,
    others: readonly TableResult[],
    remaining?: Row[],
  ): number {
    const taken = link.distinct ? rowsTaken(table, others) : [];
    const free =
      remaining ?? (taken.length > 0 ? table.rows.filter((row) => !taken.includes(row.min)) : table.rows);
    for (let tries = 0; tries < REROLL_LIMIT; tries++) {
      const { total } = rollDice(link.dice ?? diceOf(table), this.chance, link.title ?? table.title);
      const row = rowFor(table, total);
      if (free.length === 0 || free.includes(row) || !table.rows.includes(row)) return total;
    }
    return pickOne(this.chance, free).min;
  }
}

/** The `min` of each row of this table that these results landed on, leaving out their children. */
export function drawnRows(table: Table, results: readonly TableResult[]): number[] {
  return results.flatMap(({ link, total }) =>
    'table' in link && link.table === table.id && total !== undefined ? rowFor(table, total).min : [],
  );
}

function rowsTaken(table: Table, results: readonly TableResult[]): number[] {
  return drawnRows(
    table,
    results.flatMap((result) => [result, ...result.children]),
  );
}
