import { type GameRecord, type Kind, NotLoaded, SCOPE_FIELDS, type ScopeField } from '../engine';

/** A screen or action that has waited this often for one kind is given all of it, which ends a chain of small reads. */
const MOST_WAITS = 3;

/** The scopes that the kinds declare, as plain data. */
export type ScopePlan = Record<string, { field?: ScopeField; owners?: readonly string[] }>;

/** The records that have this value in this field. With no field, every record. */
export type Scope = [field?: ScopeField | 'id' | 'kind', value?: string];

/** What a start left in the database, and how to read it. */
export interface Unread {
  /** The kinds that were left, and had records. */
  kinds: ReadonlySet<string>;
  count(kind: string): Promise<number>;
  /** Gives the records, and every scope that it has read whole. */
  read(scope: Scope): Promise<{ records: GameRecord[]; scopes: Scope[] }>;
}

export function planOf(kinds: Iterable<Kind>): ScopePlan {
  const plan: ScopePlan = {};
  for (const { name, scope, owner } of kinds) {
    if (scope) plan[name] = scope === 'on-demand' ? {} : { field: scope, owners: owner?.[scope] };
  }
  return plan;
}

/** What loads along with a record that has a scope: the rest of that scope, and all whose scope is the record. */
export function scopesAround(plan: ScopePlan, record: GameRecord): Scope[] {
  const field = plan[record.kind]?.field;
  const value = field && record[field as keyof GameRecord];
  if (typeof value !== 'string') return [];
  const owned = Object.values(plan).filter(({ owners }) => owners?.includes(record.kind));
  return [[field, value], ...owned.map((kind): Scope => [kind.field, record.id])];
}

/** Knows which parts of a campaign are in memory, and loads the others. Each `require` throws `NotLoaded` or passes. */
export class LoadedScopes {
  private readonly loaded = new Set<string>();
  private readonly reading = new Map<string, Promise<void>>();
  private readonly waits = new Map<string, number>();
  private readonly ownEntries = new Set<string>();
  private readonly counts = new Map<string, number | undefined>();
  private counting: Promise<unknown> | undefined;

  constructor(
    private readonly unread?: Unread,
    private readonly take?: (records: GameRecord[]) => void,
  ) {}

  /** Whether some records of a kind, or of any kind, may not be in memory. */
  hasUnread(kind?: string): boolean {
    if (!this.unread || this.has([])) return false;
    if (kind) return this.unread.kinds.has(kind) && !this.has(['kind', kind]);
    return [...this.unread.kinds].some((name) => this.hasUnread(name));
  }

  /** At most this many of a kind are not in memory. */
  unreadCount(kind: string): number {
    if (!this.hasUnread(kind)) return 0;
    const count = this.counts.get(kind);
    if (count === undefined) throw new NotLoaded(this.count());
    return count;
  }

  /** A start leaves this until later, as it takes longer with each year of play. */
  count(): Promise<unknown> {
    const { unread } = this;
    this.counting ??= Promise.all(
      [...(unread?.kinds ?? [])].map(async (kind) => this.counts.set(kind, await unread?.count(kind))),
    ).catch((error: unknown) => {
      this.counting = undefined;
      throw error;
    });
    return this.counting;
  }

  /** The records that this entry makes are new, so the database has nothing of theirs. */
  noteOwnEntry(id: string): void {
    this.ownEntries.add(id);
  }

  /** The records of a kind that have this value in this field. With no kind, those of every kind. */
  require(kind: string | undefined, field?: string, value?: unknown): void {
    if (!this.hasUnread(kind)) return;
    const whole: Scope = kind ? ['kind', kind] : [];
    if (typeof value !== 'string' || !(field === 'id' || SCOPE_FIELDS.includes(field as ScopeField)))
      throw new NotLoaded(this.load(whole));
    const scope = [field, value] as Scope;
    // A record's id is its entry's, with three more digits.
    if (this.has(scope) || this.ownEntries.has(value.slice(0, -3))) return;
    const waits = (this.waits.get(`${whole}`) ?? 0) + Number(!this.reading.has(`${scope}`));
    this.waits.set(`${whole}`, waits);
    throw new NotLoaded(this.load(waits > MOST_WAITS ? whole : scope));
  }

  async load(scope: Scope): Promise<void> {
    if (!this.unread || !this.hasUnread()) return;
    const key = `${scope}`;
    const reading =
      this.reading.get(key) ??
      this.unread
        .read(scope)
        .then(({ records, scopes }) => {
          for (const read of scopes) this.loaded.add(`${read}`);
          this.take?.(records);
        })
        .finally(() => this.reading.delete(key));
    this.reading.set(key, reading);
    return reading;
  }

  private has(scope: Scope): boolean {
    return this.loaded.has(`${scope}`);
  }
}
