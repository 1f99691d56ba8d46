import { type Signal, signal } from '@preact/signals';
import { byId, type GameRecord } from '../engine';

type Field = keyof GameRecord;
const NONE: readonly GameRecord[] = [];

/** The records of one kind. A component that reads some of them renders again only when those change. */
export class KindIndex {
  private readonly records = new Map<string, GameRecord>();
  /** For each field that has been asked for, the records with each value of it. */
  private readonly indexes = new Map<string, Map<unknown, readonly GameRecord[]>>();
  /** Lists that no reader holds yet, which can be changed in place. A long one is then copied once for many records. */
  private readonly unread = new WeakSet<readonly GameRecord[]>();
  private readonly versions = new Map<string, Signal<number>>();

  get size(): number {
    this.follow('size');
    return this.records.size;
  }

  find(id: string): GameRecord | undefined {
    this.follow(`id=${id}`);
    return this.records.get(id);
  }

  /** Oldest first. It is the same array for as long as they stay the same. */
  where(field: string, value: unknown): readonly GameRecord[] {
    this.follow(`${field}=${value}`);
    const list = (this.indexes.get(field) ?? this.index(field)).get(value) ?? NONE;
    this.unread.delete(list);
    return list;
  }

  /** Call it in a `batch`, so that no reader sees one index ahead of another. */
  put(id: string, record: GameRecord | null): void {
    const old = this.records.get(id);
    if (record) this.records.set(id, record);
    else this.records.delete(id);
    this.touch(`id=${id}`);
    if (!old || !record) this.touch('size');
    for (const [field, index] of this.indexes) {
      const changing = (member: GameRecord): GameRecord[] => {
        const value = member[field as Field];
        const held = index.get(value) ?? NONE;
        const list = this.unread.has(held) ? (held as GameRecord[]) : [...held];
        this.unread.add(list);
        index.set(value, list);
        this.touch(`${field}=${value}`);
        return list;
      };
      if (old) {
        const list = changing(old);
        list.splice(list.lastIndexOf(old), 1);
      }
      if (record) {
        const list = changing(record);
        list.splice(list.findLastIndex((other) => other.id < id) + 1, 0, record);
      }
    }
  }

  /** For many changes at once, when indexing afresh is quicker than keeping step. */
  dropIndexes(): void {
    if (this.indexes.size === 0) return;
    this.indexes.clear();
    for (const part of [...this.versions.keys()]) this.touch(part);
  }

  private index(field: string): Map<unknown, GameRecord[]> {
    const index = new Map<unknown, GameRecord[]>();
    for (const record of [...this.records.values()].sort(byId)) {
      const list = index.get(record[field as Field]);
      if (list) list.push(record);
      else index.set(record[field as Field], [record]);
    }
    this.indexes.set(field, index);
    return index;
  }

  private follow(part: string): void {
    let version = this.versions.get(part);
    if (!version) {
      version = signal(0);
      this.versions.set(part, version);
    }
    void version.value;
  }

  private touch(part: string): void {
    const version = this.versions.get(part);
    if (version) version.value = version.peek() + 1;
  }
}
