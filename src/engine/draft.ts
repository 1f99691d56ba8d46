import { belongingsOf } from './owners';
import { type Patch, patchBetween, same, type Written } from './patches';
import type { Fields, GameRecord, Kind, SingletonKind } from './records';
import { byId, definedKinds, Records, validationError } from './records';
import { refuse } from './refusal';
import { counted } from './words';

/** An entry's id starts with a counter of this many base-36 digits. */
export const TICK_DIGITS = 5;

/** Whose records an action makes, and the entry id from which their ids grow. */
export interface Stamp {
  campaign: string;
  id: string;
}

/** What an action reads and writes. Its writes lie over the campaign, which they never touch. */
export class Draft extends Records {
  private readonly byKind = new Map<string, Map<string, GameRecord | null>>();
  private readonly written = new Map<string, GameRecord | null>();
  /** Each record written since `endMerge`, as it was before that. */
  private readonly originals = new Map<string, GameRecord | null>();
  private merged: Patch[] = [];
  private made = 0;

  constructor(
    private readonly base: Records,
    private readonly stamp: Stamp,
  ) {
    super();
  }

  get campaign(): string {
    return this.stamp.campaign;
  }

  override kinds(): ReadonlyMap<string, Kind> {
    return this.base.kinds();
  }

  all<T extends GameRecord>(kind: Kind<T>): readonly T[] {
    return this.overlaid(kind.name, this.base.all(kind));
  }

  override where<T extends GameRecord, K extends keyof T>(kind: Kind<T>, field: K, value: T[K]): T[] {
    const found = this.base.where(kind, field, value);
    return this.overlaid(kind.name, found, (record) => record[field] === value) as T[];
  }

  find<T extends GameRecord>(kind: Kind<T>, id: string | undefined): T | undefined {
    const record = this.written.get(id ?? '');
    if (record === undefined) return this.base.find(kind, id);
    return record?.kind === kind.name ? (record as T) : undefined;
  }

  stored(id: string): GameRecord | undefined {
    return this.written.has(id) ? (this.written.get(id) ?? undefined) : this.base.stored(id);
  }

  unchecked(kind: string): readonly GameRecord[] {
    return this.overlaid(kind, this.base.unchecked(kind));
  }

  override uncheckedWhere(kind: string, field: string, value: unknown): readonly GameRecord[] {
    const found = this.base.uncheckedWhere(kind, field, value);
    return this.overlaid(kind, found, (record) => record[field as keyof GameRecord] === value);
  }

  add<T extends GameRecord>(kind: Kind<T>, fields: NoInfer<Fields<T>>): T {
    const id = `${this.stamp.id}${(this.made++).toString(36).padStart(3, '0')}`;
    this.originals.set(id, null);
    return this.write(kind, { ...fields, id });
  }

  /** For a record whose id is settled elsewhere. */
  put<T extends GameRecord>(kind: Kind<T>, id: string, fields: NoInfer<Fields<T>>): T {
    return this.write(kind, { ...fields, id });
  }

  /** A field set to undefined is removed. */
  update<T extends GameRecord>(kind: Kind<T>, id: string, patch: NoInfer<Partial<Fields<T>>>): T {
    return this.write(kind, { ...this.get(kind, id), ...patch, id });
  }

  set<T extends GameRecord>(singleton: SingletonKind<T>, patch: NoInfer<Partial<Fields<T>>>): T {
    const current = this.one(singleton);
    const next = { ...current, ...patch };
    return same(current, next) ? current : this.write(singleton, next);
  }

  /** All that belongs to the record goes with it. */
  remove(kind: Kind, id: string): void {
    this.removeWithBelongings(this.get(kind, id));
  }

  /** Gives all that was removed, owners first. */
  removeWithBelongings(record: GameRecord): GameRecord[] {
    if (!this.stored(record.id)) return [];
    this.replace(record.id, null);
    return [record, ...belongingsOf(this, record).flatMap((other) => this.removeWithBelongings(other))];
  }

  /** Writes one record of any kind as it is given, or with null removes it alone. For the merge. */
  replace(id: string, record: GameRecord | null): void {
    if (!this.originals.has(id)) this.originals.set(id, this.stored(id) ?? null);
    const kind = (record ?? this.stored(id))?.kind;
    if (!kind) return;
    this.written.set(id, record);
    this.byKind.set(kind, (this.byKind.get(kind) ?? new Map()).set(id, record));
  }

  /** Does part of an action in a draft of its own, to learn what that part changed. */
  nested<Result>(part: (draft: Draft) => Result): [result: Result, changes: Patch[]] {
    const inner = new Draft(this, this.stamp);
    inner.made = this.made;
    const result = part(inner);
    this.made = inner.made;
    for (const [id, record] of inner.written) this.replace(id, record);
    return [result, inner.patches()];
  }

  /** What has been written so far came from other devices' entries, and what follows is this step's own. */
  endMerge(): void {
    this.merged = [...this.merged, ...this.patches()];
    this.originals.clear();
  }

  /** Each record that is not as the campaign has it. */
  differences(): [before: GameRecord | undefined, after: GameRecord | undefined][] {
    return [...this.written]
      .map(([id, after]): [GameRecord | undefined, GameRecord | undefined] => [
        this.base.stored(id),
        after ?? undefined,
      ])
      .filter(([before, after]) => !same(before, after));
  }

  /** What the action did. Refuses if that would leave a record or a kind past its limits. */
  finish(): { changes: Patch[]; merged: Patch[]; written: Written } {
    const growth = new Map<Kind, number>();
    for (const [id, before] of this.originals) {
      const record = this.written.get(id) ?? null;
      const kind = definedKinds.get((record ?? before)?.kind ?? '');
      if (!kind || same(before, record)) continue;
      const fault = record && validationError(kind, record, before);
      if (fault) refuse(fault);
      if (record && kind.repair) this.replace(id, kind.repair(record));
      growth.set(kind, (growth.get(kind) ?? 0) + Number(!before) - Number(!record));
    }
    for (const [kind, more] of growth) {
      if (more > 0 && !this.base.hasRoom(kind, more))
        refuse(`A campaign can hold at most ${counted(kind.limit, ...kind.noun)}.`);
    }
    const changes = this.patches();
    const ids = new Set([...this.merged, ...changes].map(({ id }) => id));
    return {
      changes,
      merged: this.merged,
      written: [...ids].map((id) => [id, this.written.get(id) ?? null]),
    };
  }

  private patches(): Patch[] {
    return [...this.originals].flatMap(
      ([id, before]) => patchBetween(before, this.written.get(id) ?? null) ?? [],
    );
  }

  private overlaid<T extends GameRecord>(
    kind: string,
    found: readonly T[],
    fits: (record: T) => boolean = () => true,
  ): readonly T[] {
    const written = this.byKind.get(kind) as Map<string, T | null> | undefined;
    if (!written) return found;
    const list = found.filter(({ id }) => !written.has(id));
    for (const record of written.values()) if (record && fits(record)) list.push(record);
    return list.sort(byId);
  }

  /** Takes `fields` over, so it must be a new object. */
  private write<T extends GameRecord>(kind: Kind<T>, fields: { id: string }): T {
    const record = fields as T & { kind: string; campaign: string };
    record.kind = kind.name;
    record.campaign = this.stamp.campaign;
    for (const field in record) if (record[field as keyof T] === undefined) delete record[field as keyof T];
    this.replace(record.id, record);
    return record;
  }
}
