import { batch, signal } from '@preact/signals';
import { type GameRecord, type Kind, NotLoaded, Records, same, validationError } from '../engine';
import { KindIndex } from './kind-index';
import { loadMerging } from './load-merging';
import { LoadedScopes, type Unread } from './scopes';

const MANY_CHANGES = 300;
const SWEEP_AFTER = 1000;
const KIND_NAME = /^[a-z-]+$/;

/**
 * The open campaign as the page shows it. A component renders again when records that it read change.
 * A record is checked when first read, so that schemas load with their features; a bad one is set aside.
 * A read of what is still in the database throws `NotLoaded`.
 */
export class LiveRecords extends Records {
  /** What is wrong with each record that was set aside. It stays in the database and in backups. */
  readonly setAside = signal<readonly string[]>([]);
  private readonly indexes = new Map<string, KindIndex>();
  private readonly byId = new Map<string, GameRecord>();
  private readonly damaged = new WeakSet<GameRecord>();
  /** Each list that was read, without its damaged records. */
  private readonly sifted = new WeakMap<readonly GameRecord[], readonly GameRecord[]>();
  /** The kinds whose every record has been checked, or soon will be. */
  private readonly swept = new Set<Kind>();
  /** Removed since the campaign was read. A later read may still find them, if that step is unsaved. */
  private readonly removed = new Set<string>();
  private scopes = new LoadedScopes();

  /** Loads the code of every kind. The app sets it, as the store knows no feature. */
  kindLoader: (() => Promise<unknown>) | undefined;

  async loadKinds(): Promise<void> {
    await Promise.all([this.kindLoader?.(), loadMerging()]);
    this.kindLoader = undefined;
  }

  /** After this, a step that adds a record need not wait to learn whether there is room. */
  countUnread(): Promise<unknown> {
    return this.scopes.count();
  }

  /** After this no read has to wait, until another campaign is opened. */
  async loadAll(): Promise<void> {
    const { scopes } = this;
    await Promise.all([this.loadKinds(), scopes.load([])]);
    if (scopes !== this.scopes) await this.loadAll();
  }

  /** For a read outside a render or an action, which is made again until it need not wait. */
  async whenLoaded<T>(read: () => T): Promise<T> {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof NotLoaded)) throw error;
      await error.loaded;
      return this.whenLoaded(read);
    }
  }

  /** For work that reads most kinds, which would otherwise wait for each in turn. */
  requireAll(): void {
    this.scopes.require(undefined);
  }

  /** Call it before an action is played, so that a read about a record that it makes need not wait. */
  noteOwnEntry(id: string): void {
    this.scopes.noteOwnEntry(id);
  }

  override kinds(): ReadonlyMap<string, Kind> {
    if (this.kindLoader) throw new NotLoaded(this.loadKinds());
    return super.kinds();
  }

  all<T extends GameRecord>(kind: Kind<T>): readonly T[] {
    return this.sift(kind, this.unchecked(kind.name));
  }

  find<T extends GameRecord>(kind: Kind<T>, id: string | undefined): T | undefined {
    const record = this.index(kind.name).find(id ?? '');
    if (id && !this.knows(id)) this.scopes.require(kind.name, 'id', id);
    return record && this.sound(kind, record) ? (record as T) : undefined;
  }

  override where<T extends GameRecord, K extends keyof T>(kind: Kind<T>, field: K, value: T[K]): T[] {
    // A record whose damage is in this very field is in no list, and must not go missing in silence.
    if (!this.swept.has(kind))
      setTimeout(() => this.sift(kind, this.index(kind.name).where('kind', kind.name)), SWEEP_AFTER);
    this.swept.add(kind);
    return [...this.sift<T>(kind, this.uncheckedWhere(kind.name, field as string, value))];
  }

  unchecked(kind: string): readonly GameRecord[] {
    return this.uncheckedWhere(kind, 'kind', kind);
  }

  override uncheckedWhere(kind: string, field: string, value: unknown): readonly GameRecord[] {
    this.scopes.require(kind, field, value);
    return this.index(kind).where(field, value);
  }

  override hasRoom(kind: Kind, more: number): boolean {
    const most = this.index(kind.name).size + this.scopes.unreadCount(kind.name);
    return most + more <= kind.limit || super.hasRoom(kind, more);
  }

  /** Whether there is any record of a kind, without loading its schema. */
  holds(kind: string): boolean {
    if (this.index(kind).size > 0) return true;
    if (this.removed.size === 0) return this.scopes.hasUnread(kind);
    if (this.scopes.unreadCount(kind) > this.removed.size) return true;
    this.scopes.require(kind);
    return false;
  }

  stored(id: string): GameRecord | undefined {
    // A singleton's id is its kind's name.
    if (id && !this.knows(id)) this.scopes.require(KIND_NAME.test(id) ? id : undefined, 'id', id);
    return this.byId.get(id);
  }

  ids(): string[] {
    this.requireAll();
    return [...this.byId.keys()];
  }

  /** Only those that have been loaded. */
  inMemory(): GameRecord[] {
    return [...this.byId.values()];
  }

  /** Shows these records and no others, but for what is `unread`. */
  reset(records: readonly GameRecord[], unread?: Unread): void {
    const shown = new Map<string, GameRecord | null>(this.inMemory().map(({ id }) => [id, null]));
    for (const record of records) shown.set(record.id, record);
    const scopes: LoadedScopes = new LoadedScopes(unread, (read) => {
      // What is in memory is never older than the database.
      if (scopes === this.scopes)
        this.show(read.filter(({ id }) => !this.knows(id)).map((record) => [record.id, record]));
    });
    this.scopes = scopes;
    batch(() => {
      this.show(shown);
      this.removed.clear();
    });
  }

  /** Null removes a record. */
  show(records: Iterable<[id: string, record: GameRecord | null]>): void {
    let changes = 0;
    batch(() => {
      for (const [id, record] of records) {
        const old = this.byId.get(id) ?? null;
        if (!record) this.removed.add(id);
        if (same(old, record)) continue;
        if (++changes === MANY_CHANGES) {
          for (const index of this.indexes.values()) index.dropIndexes();
          this.swept.clear();
        }
        if (record) this.byId.set(id, record);
        else this.byId.delete(id);
        if (old && old.kind !== record?.kind) this.index(old.kind).put(id, null);
        if (record) this.index(record.kind).put(id, record);
      }
    });
  }

  private knows(id: string): boolean {
    return this.byId.has(id) || this.removed.has(id);
  }

  private index(kind: string): KindIndex {
    let index = this.indexes.get(kind);
    if (!index) {
      index = new KindIndex();
      this.indexes.set(kind, index);
    }
    return index;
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
