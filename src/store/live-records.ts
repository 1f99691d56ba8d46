import { type Signal, signal } from '@preact/signals';
import { same } from '../engine/changes';
import { byId, faultIn, type GameRecord, type Kind, Records } from '../engine/records';

interface Drawer {
  records: Map<string, GameRecord>;
  version: Signal<number>;
  sorted?: readonly GameRecord[];
}

/**
 * The open campaign as the page shows it. A component that reads a kind renders again when that kind changes.
 * A record is checked when first read, so that schemas load with their features; a bad one is set aside.
 */
export class LiveRecords extends Records {
  /** What is wrong with each record that was set aside. It stays in the database and in backups. */
  readonly setAside = signal<readonly string[]>([]);
  private readonly drawers = new Map<string, Drawer>();
  private readonly everything = new Map<string, GameRecord>();
  private readonly verdicts = new WeakMap<GameRecord, boolean>();

  all<T extends GameRecord>(kind: Kind<T>): readonly T[] {
    const drawer = this.watch(kind.name);
    drawer.sorted ??= [...drawer.records.values()].filter((record) => this.sound(kind, record)).sort(byId);
    return drawer.sorted as T[];
  }

  find<T extends GameRecord>(kind: Kind<T>, id: string | undefined): T | undefined {
    const record = this.watch(kind.name).records.get(id ?? '');
    return record && this.sound(kind, record) ? (record as T) : undefined;
  }

  unchecked(kind: string): GameRecord[] {
    return [...this.watch(kind).records.values()];
  }

  /** Whether there is any record of a kind, without loading its schema. */
  holds(kind: string): boolean {
    return this.watch(kind).records.size > 0;
  }

  /** Whether any record of a kind is not yet `over`, without loading its schema. */
  underWay(kind: string): boolean {
    return [...this.watch(kind).records.values()].some((record) => 'over' in record && !record.over);
  }

  stored(id: string): GameRecord | undefined {
    return this.everything.get(id);
  }

  ids(): string[] {
    return [...this.everything.keys()];
  }

  show(id: string, record: GameRecord | null): void {
    const old = this.everything.get(id) ?? null;
    if (same(old, record)) return;
    const drawer = this.drawer((record ?? (old as GameRecord)).kind);
    for (const records of [this.everything, drawer.records]) {
      if (record) records.set(id, record);
      else records.delete(id);
    }
    drawer.sorted = undefined;
    drawer.version.value = drawer.version.peek() + 1;
  }

  private watch(kind: string): Drawer {
    const drawer = this.drawer(kind);
    void drawer.version.value;
    return drawer;
  }

  private drawer(kind: string): Drawer {
    let drawer = this.drawers.get(kind);
    if (!drawer) {
      drawer = { records: new Map(), version: signal(0) };
      this.drawers.set(kind, drawer);
    }
    return drawer;
  }

  private sound(kind: Kind, record: GameRecord): boolean {
    let verdict = this.verdicts.get(record);
    if (verdict === undefined) {
      const fault = faultIn(kind, record);
      verdict = !fault;
      this.verdicts.set(record, verdict);
      // Later, as this may run in the middle of a render.
      if (fault)
        queueMicrotask(() => (this.setAside.value = [...this.setAside.peek(), `${kind.noun[0]}: ${fault}`]));
    }
    return verdict;
  }
}
