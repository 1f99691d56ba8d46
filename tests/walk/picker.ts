import { allKinds } from '../../src/app/catalogue/kinds';
import { activeParty } from '../../src/characters/party/rules/parties';
import { type Chance, pickOne } from '../../src/engine/chance';
import type { Records } from '../../src/engine/records';
import { outlineOf } from '../../src/engine/tables/outline';
import { detailsFor, type TableResult } from '../../src/engine/tables/result';
import { Roller } from '../../src/engine/tables/roller';
import { builtInTables, tablesIn } from '../../src/tools/tables/rules/registry';

export const KINDS = new Map(allKinds.map((kind) => [kind.name, kind]));

/** The campaign has nothing for this step to act on. */
export class NothingToActOn extends Error {}

const NAMES = [
  'Olo',
  'Hilda',
  'Irongate',
  'food',
  'the Fens',
  'Ünal 🐺',
  'שלום',
  '<b>$& {it}</b>',
  'constructor',
];
const LONGEST_NAME = 'Long'.repeat(20);

/** Chooses inputs as a person might, from what a campaign holds. */
export class Picker {
  constructor(
    readonly records: Records,
    readonly chance: Chance,
  ) {}

  get tables() {
    return tablesIn(this.records);
  }

  get party(): string {
    return this.need(activeParty(this.records)).id;
  }

  kind(name: string) {
    return KINDS.get(name);
  }

  need<T>(value: T | undefined): T {
    if (value === undefined) throw new NothingToActOn();
    return value;
  }

  yes(odds = 0.5) {
    return this.chance.fraction() < odds;
  }

  int(min: number, max: number) {
    return min + Math.floor(this.chance.fraction() * (max - min + 1));
  }

  any<T>(choices: readonly T[]): T {
    if (choices.length === 0) throw new NothingToActOn();
    return pickOne(this.chance, choices);
  }

  some<T>(choices: readonly T[], odds = 0.4): T[] {
    return choices.filter(() => this.yes(odds));
  }

  key(object: object) {
    return this.any(Object.keys(object));
  }

  /** Half the time, and only if there is one. */
  maybe<T>(choose: () => T): T | undefined {
    try {
      return this.yes() ? choose() : undefined;
    } catch (error) {
      if (!(error instanceof NothingToActOn)) throw error;
      return undefined;
    }
  }

  name() {
    return this.yes(0.04) ? LONGEST_NAME : this.any(NAMES) + this.any(['', '', ` ${this.int(2, 9)}`]);
  }

  /** As a name, but it may be left empty. */
  text() {
    return this.yes(0.1) ? '' : this.name();
  }

  all(kind: string, where: object | ((record) => unknown) = {}) {
    const fits =
      typeof where === 'function'
        ? where
        : (record) => Object.entries(where).every(([field, value]) => record[field] === value);
    return this.records.all(KINDS.get(kind)).filter(fits);
  }

  /** Often the newest, so that one thing is played deeply. */
  one(kind: string, where?: object | ((record) => unknown)) {
    const found = this.all(kind, where);
    return this.yes() ? this.need(found.at(-1)) : this.any(found);
  }

  id(kind: string, where?: object | ((record) => unknown)): string {
    return this.one(kind, where).id;
  }

  living(party = this.party) {
    return this.one('character', { party, death: undefined });
  }

  point() {
    return { x: this.int(0, 1000), y: this.int(0, 1000) };
  }

  rolled(table: string): TableResult {
    return new Roller(builtInTables, this.chance).roll(table);
  }

  /** Rolls a result again, picks its row or types over it. */
  revision({ link }: TableResult, tables = builtInTables) {
    const rows = 'table' in link ? tables.get(link.table)?.rows : [{ min: this.int(1, 6) }];
    const picks = rows?.length ? [{ how: 'pick', total: this.any(rows).min }] : [];
    return this.any([{ how: 'roll' }, { how: 'type', text: this.name() }, ...picks]);
  }

  /** A change to any part of a result, its details included. */
  revising(top: TableResult) {
    const { tables } = this;
    const { result, path } = this.any(outlineOf(top));
    const details = Object.keys(detailsFor(result, tables)).map((key) => ({ how: 'detail', key }));
    const drops = result.adds ? [{ how: 'drop' }] : [];
    return { tables, path, revision: this.any([this.revision(result, tables), ...details, ...drops]) };
  }

  /** The same for one of several results, whose place starts the path. */
  revisingOneOf(results: readonly TableResult[]) {
    const result = this.any(results);
    const { path, ...rest } = this.revising(result);
    return { ...rest, path: [results.indexOf(result), ...path] };
  }
}
