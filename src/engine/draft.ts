import { BELONGINGS } from './belongings';
import { type Change, changedFields, same } from './changes';
import type { Fields, GameRecord, Kind, SingletonKind } from './records';
import { byId, Records, validationError } from './records';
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
  private readonly written = new Map<string, Map<string, GameRecord | null>>();
  private readonly kinds = new Map<string, Kind>();
  /** Each removed record as the campaign has it. */
  private readonly removed = new Map<string, GameRecord>();
  private made = 0;

  constructor(
    private readonly base: Records,
    private readonly stamp: Stamp,
  ) {
    super();
  }

  all<T extends GameRecord>(kind: Kind<T>): readonly T[] {
    return this.overlaid(kind.name, this.base.all(kind));
  }

  override where<T extends GameRecord, K extends keyof T>(kind: Kind<T>, field: K, value: T[K]): T[] {
    const found = this.base.where(kind, field, value);
    return this.overlaid(kind.name, found, (record) => record[field] === value) as T[];
  }

  find<T extends GameRecord>(kind: Kind<T>, id: string | undefined): T | undefined {
    const record = this.written.get(kind.name)?.get(id ?? '');
    return record === undefined ? this.base.find(kind, id) : ((record as T | null) ?? undefined);
  }

  unchecked(kind: string): readonly GameRecord[] {
    return this.overlaid(kind, this.base.unchecked(kind));
  }

  add<T extends GameRecord>(kind: Kind<T>, fields: NoInfer<Fields<T>>): T {
    const id = `${this.stamp.id}${(this.made++).toString(36).padStart(3, '0')}`;
    return this.write(kind, { ...fields, id });
  }

  /** Grows with every step on this device, even across an undo. */
  get tick(): number {
    return Number.parseInt(this.stamp.id.slice(0, TICK_DIGITS), 36);
  }

  /** For a record that got its id on another device. */
  put<T extends GameRecord>(kind: Kind<T>, id: string, fields: NoInfer<Fields<T>>): T {
    return this.write(kind, { ...fields, id });
  }

  /** A field set to undefined is removed. */
  update<T extends GameRecord>(kind: Kind<T>, id: string, patch: NoInfer<Partial<Fields<T>>>): T {
    return this.write(kind, { ...this.get(kind, id), ...patch, id });
  }

  set<T extends GameRecord>(single: SingletonKind<T>, patch: NoInfer<Partial<Fields<T>>>): T {
    const current = this.one(single);
    const next = { ...current, ...patch };
    return same(current, next) ? current : this.write(single, next);
  }

  /** All that belongs to the record goes with it. */
  remove(kind: Kind, id: string): void {
    this.discard(this.get(kind, id));
  }

  /** What the action did. Refuses if that would leave a record or a kind past its limits. */
  changes(): Change[] {
    const changes: Change[] = [];
    for (const [name, written] of this.written) {
      const kind = this.kinds.get(name);
      if (!kind) {
        for (const id of written.keys())
          changes.push({ id, before: this.removed.get(id) ?? null, after: null });
        continue;
      }
      let growth = 0;
      for (const [id, after] of written) {
        const before = this.removed.get(id) ?? this.base.find(kind, id) ?? null;
        if (same(before, after)) continue;
        const fault = after && validationError(kind, after, before);
        if (fault) refuse(fault);
        growth += Number(!before) - Number(!after);
        changes.push(changeOf(kind, id, before, after));
      }
      if (growth > 0 && this.base.unchecked(name).length + growth > kind.limit) {
        refuse(`A campaign can hold at most ${counted(kind.limit, ...kind.noun)}.`);
      }
    }
    return changes;
  }

  private overlaid<T extends GameRecord>(
    kind: string,
    found: readonly T[],
    fits: (record: T) => boolean = () => true,
  ): readonly T[] {
    const written = this.written.get(kind) as Map<string, T | null> | undefined;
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
    this.kinds.set(kind.name, kind);
    this.writtenOf(kind.name).set(record.id, record);
    return record;
  }

  private discard(record: GameRecord): void {
    const { kind, id } = record;
    const written = this.writtenOf(kind);
    if (!written.has(id)) this.removed.set(id, record);
    written.set(id, null);
    for (const belonging of BELONGINGS[kind] ?? []) {
      const [name, field] = belonging.split('.') as [string, keyof GameRecord];
      const owned = this.base.uncheckedWhere(name, field, id);
      for (const other of this.overlaid(name, owned, (one) => one[field] === id)) this.discard(other);
    }
  }

  private writtenOf(kind: string): Map<string, GameRecord | null> {
    const written = this.written.get(kind) ?? new Map();
    this.written.set(kind, written);
    return written;
  }
}

function changeOf(kind: Kind, id: string, before: GameRecord | null, after: GameRecord | null): Change {
  const fields = before && after ? changedFields(before, after) : [];
  const counts = Object.entries(kind.counts).filter(([field]) => fields.includes(field));
  return counts.length > 0
    ? { id, before, after, counts: Object.fromEntries(counts) }
    : { id, before, after };
}
