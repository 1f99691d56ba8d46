import type { Face } from './chance';
import type { Patch } from './patches';

/** For each device, the tick of its last entry that is held. All its earlier ones are held too. */
export type Versions = Readonly<Record<string, number>>;

/** One line of the journal, and the only thing that changes a record. It never changes once it is saved. */
export interface Entry {
  id: string;
  /** The id of the device that made it. A restored campaign counts as a new device. */
  device: string;
  /** Greater than that of every entry that its device held. Ticks, then ids, put all devices' entries in one order. */
  tick: number;
  /** For display alone: order never depends on a clock. */
  at: number;
  text: string;
  topic?: string;
  detail?: unknown;
  changes: Patch[];
  faces?: Face[];
  /** The entry that this one takes back, or puts back, and that entry's topic. */
  undoes?: string;
  redoes?: string;
  about?: string;
  /** Set on an entry that Undo passes over, such as a campaign's founding. */
  fixed?: true;
  /** Entries of a GM's other device that came with this step. */
  received?: Entry[];
  /** What a player handed in with this step. Unlike `received`, it stays inside this entry when that is sent on. */
  handedIn?: Entry[];
  /** What the device holds as of this step, besides `received`. */
  covers?: Versions;
  /** What the entries that came did to this device's records, before `changes`. It is never sent on. */
  merged?: Patch[];
  /** Set by `markUndone` while the entry stands taken back, and never stored. */
  undone?: boolean;
}

/** The topic of a step that took in what came over the link. It has no text if nothing changed here. */
export const LIVE_TOPIC = 'link';

/** Where a campaign's journal ends on this device. */
export interface Head {
  campaign: string;
  device: string;
  /** How many entries it has, and the id and tick of the last. */
  length: number;
  last: string;
  tick: number;
  has: Versions;
}

export function emptyHead(campaign: string, device: string): Head {
  return { campaign, device, length: 0, last: '', tick: 0, has: {} };
}

export function headAfter(head: Head, entry: Entry): Head {
  const has = { ...head.has };
  for (const { device, tick, covers } of [...(entry.received ?? []), entry]) {
    for (const [source, upTo] of Object.entries({ ...covers, [device]: tick }))
      has[source] = Math.max(has[source] ?? 0, upTo);
  }
  return { ...head, length: head.length + 1, last: entry.id, tick: Math.max(head.tick, entry.tick), has };
}

export function holdsEntry(has: Versions, { device, tick }: Pick<Entry, 'device' | 'tick'>): boolean {
  return (has[device] ?? 0) >= tick;
}

export function holdsAll(has: Versions, wanted: Versions): boolean {
  return Object.entries(wanted).every(([device, tick]) => holdsEntry(has, { device, tick }));
}

export function inOrder(a: Pick<Entry, 'tick' | 'id'>, b: Pick<Entry, 'tick' | 'id'>): number {
  return a.tick - b.tick || (a.id < b.id ? -1 : a.id > b.id ? 1 : 0);
}

/** These entries, each after those that came with it. */
export function withNested(entries: readonly Entry[]): Entry[] {
  return entries.flatMap((entry) => [...withNested(entry.received ?? []), ...(entry.handedIn ?? []), entry]);
}

/** Whether the entry is an action that still stands, as against an undo, a redo or an undone action. */
export function isInEffect(entry: Entry): boolean {
  return !entry.undoes && !entry.redoes && !entry.undone;
}

/** Takes the end of a journal, oldest first. */
export function markUndone(entries: readonly Entry[]): Entry[] {
  const undone = new Set<string>();
  for (const { undoes, redoes } of entries) {
    if (undoes) undone.add(undoes);
    if (redoes) undone.delete(redoes);
  }
  return entries.map((entry) => (undone.has(entry.id) ? { ...entry, undone: true } : entry));
}

// These two take the end of the journal, oldest first, from `markUndone`.

/** The newest action that still stands. */
export function nextUndo(journal: readonly Entry[]): Entry | undefined {
  return journal.findLast((entry) => isInEffect(entry) && !entry.fixed);
}

/** The newest undo line that has not been redone, unless an action of this device came after it. */
export function nextRedo(journal: readonly Entry[]): Entry | undefined {
  const redone = new Set<string>();
  for (const entry of [...journal].reverse()) {
    if (entry.topic === LIVE_TOPIC) continue;
    if (entry.redoes) redone.add(entry.redoes);
    else if (!entry.undoes) return undefined;
    else if (!redone.has(entry.undoes)) return entry;
  }
  return undefined;
}
