import { batch, signal } from '@preact/signals';
import { type GameRecord, type Kind, NotLoaded, Records, same, validationError } from '../engine';
import { KindIndex } from './kind-index';

const MANY_CHANGES = 300;
const SWEEP_AFTER = 1000;

/**
 * The open campaign as the page shows it. A component renders again when records that it read change.
 * A record is checked when first read, so that schemas load with their features; a bad one is set aside.
 */
export class LiveRecords extends Records {
  /** What is wrong with each record that was set aside. It stays in the database and in backups. */
  readonly setAside = signal<readonly string[]>([]);
  private readonly drawers = new Map<string, KindIndex>();
  private readonly everything = new Map<string, GameRecord>();
  private readonly damaged = new WeakSet<GameRecord>();
  private readonly sifted = new WeakMap<readonly GameRecord[], readonly GameRecord[]>();
  private readonly swept = new Set<Kind>();

  /** Loads the code of every kind. The app sets it, as the store knows no feature. */
  kindLoader: (() => Promise<unknown>) | undefined;

  async loadKinds(): Promise<void> {
    await this.kindLoader?.();
    this.kindLoader = undefined;
  }

  override kinds(): ReadonlyMap<string, Kind> {
    if (this.kindLoader) throw new NotLoaded(this.loadKinds());
    return super.kinds();
  }

  all<T extends GameRecord>(kind: Kind<T>): readonly T[] {
    return this.sift(kind, this.unchecked(kind.name));
  }

  find<T extends GameRecord>(kind: Kind<T>, id: string | undefined): T | undefined {
    const record = this.drawer(kind.name).find(id ?? '');
    return record && this.sound(kind, record) ? (record as T) : undefined;
  }

  override where<T extends GameRecord, K extends keyof T>(kind: Kind<T>, field: K, value: T[K]): T[] {
    // A record whose damage is in this very field is in no list, and must not go missing in silence.
    if (!this.swept.has(kind)) setTimeout(() => this.all(kind), SWEEP_AFTER);
    this.swept.add(kind);
    return [...this.sift(kind, this.drawer(kind.name).where(field as string, value))];
  }

  unchecked(kind: string): readonly GameRecord[] {
    return this.drawer(kind).where('kind', kind);
  }

  override uncheckedWhere(kind: string, field: string, value: unknown): readonly GameRecord[] {
    return this.drawer(kind).where(field, value);
  }

  /** Whether there is any record of a kind, without loading its schema. */
  holds(kind: string): boolean {
    return this.drawer(kind).size > 0;
  }

  /** Whether any record of a kind is not yet `over`, without loading its schema. */
  underWay(kind: string): boolean {
    return this.drawer(kind).where('over', false).length > 0;
  }

  stored(id: string): GameRecord | undefined {
    return this.everything.get(id);
  }

  ids(): string[] {
    return [...this.everything.keys()];
  }

  /** Shows these records and no others. */
  reset(records: readonly GameRecord[]): void {
    const shown = new Map<string, GameRecord | null>(this.ids().map((id) => [id, null]));
    for (const record of records) shown.set(record.id, record);
    this.show(shown);
  }

  /** Null removes a record. */
  show(records: Iterable<[id: string, record: GameRecord | null]>): void {
    let changes = 0;
    batch(() => {
      for (const [id, record] of records) {
        const old = this.everything.get(id) ?? null;
        if (same(old, record)) continue;
        if (++changes === MANY_CHANGES) {
          for (const drawer of this.drawers.values()) drawer.dropIndexes();
          this.swept.clear();
        }
        if (record) this.everything.set(id, record);
        else this.everything.delete(id);
        if (old && old.kind !== record?.kind) this.drawer(old.kind).put(id, null);
        if (record) this.drawer(record.kind).put(id, record);
      }
    });
  }

  private drawer(kind: string): KindIndex {
    let drawer = this.drawers.get(kind);
    if (!drawer) {
      drawer = new KindIndex();
      this.drawers.set(kind, drawer);
    }
    return drawer;
  }

  private sift<T extends GameRecord>(kind: Kind<T>, records: readonly GameRecord[]): readonly T[] {
    const sound = this.sifted.get(records) ?? records.filter((record) => this.sound(kind, record));
    this.sifted.set(records, sound);
    return sound as T[];
  }

  private sound(kind: Kind, record: GameRecord): boolean {
    if (this.damaged.has(record)) return false;
    const fault = validationError(kind, record);
    if (!fault) return true;
    this.damaged.add(record);
    // Later, as this may run in the middle of a render.
    queueMicrotask(() => (this.setAside.value = [...this.setAside.peek(), `${kind.noun[0]}: ${fault}`]));
    return false;
  }
}
