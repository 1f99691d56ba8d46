import type { CampaignData, Entry, GameRecord, Patch, Values } from '../../engine';
import { changedFields, patchBetween, same, TICK_DIGITS, withValues } from '../../engine';

/** Format 1 held each changed record whole, and named the changed fields that were counts. */
interface Change {
  before: GameRecord | null;
  after: GameRecord | null;
  counts: Values;
}

const LAST_DATE = 8.64e15;
/** A tick beyond this comes from a damaged id, and would use up the ticks that are left. */
const LAST_TICK = 10_000_000;

const isId = (id: unknown): id is string => typeof id === 'string' && /^[\w-]{1,64}$/.test(id);
const isFace = (face: unknown): boolean =>
  Array.isArray(face) && face.length === 2 && face.every(Number.isFinite);

function isRecord(record: unknown): record is GameRecord {
  const { id, kind } = Object(record);
  return typeof id === 'string' && typeof kind === 'string';
}

function readChange(change: unknown): Change[] {
  const { id, before, after, counts } = Object(change);
  const isSide = (side: unknown): boolean => side === null || (isRecord(side) && side.id === id);
  return (before ?? after) && isSide(before) && isSide(after)
    ? [{ before, after, counts: Object(counts) }]
    : [];
}

/** The counter that an id starts with. A singleton's id is a word, and has none. */
function tickIn(id: string): number {
  const tick = Number.parseInt(id.slice(0, TICK_DIGITS), 36);
  return id < 'a' && tick < LAST_TICK ? tick : 0;
}

/** What format 1 stored. If another tab had written first, that was not the change's `after`. */
function resultOf({ before, after, counts }: Change, current: GameRecord | null): GameRecord | null {
  if (!before || !after || !current) return after;
  const fields = changedFields(before, after);
  const values: Record<string, unknown> = { ...after };
  for (const field of fields) {
    const [was, wanted, found] = [before, after, current].map((side): unknown => side[field as never]);
    if ([was, wanted, found].some((value) => value instanceof Object)) continue;
    const moved = Number(found) + Number(wanted) - Number(was);
    if (counts[field] && !same(found, was) && Number.isFinite(moved)) values[field] = moved;
  }
  return withValues(current, fields, values);
}

/**
 * Turns a format 1 journal, line by line, into entries whose patches lead from nothing to the stored records.
 * Each entry depends only on the lines up to it, so two copies of a campaign agree on the part that they share.
 */
export class Format1Journal {
  private readonly entries: Entry[] = [];
  private readonly records = new Map<string, GameRecord | null>();
  /** Every line so far, by id. */
  private readonly topics = new Map<string, string | undefined>();

  constructor(private readonly campaign: string) {}

  /** Takes the lines oldest first. What cannot be read of one is passed over. */
  add(line: unknown): void {
    const { id, device, at, text, topic, detail, changes, faces, undoes, redoes, fixed } = Object(line);
    if (!isId(id) || this.topics.has(id)) return;
    const read = Array.isArray(changes) ? changes.flatMap(readChange) : [];
    // If the line that made a record is lost, undoing this one must not remove the record.
    this.addMissing(
      read.flatMap(({ before }) =>
        before && !this.records.has(before.id) ? this.write(before.id, before) : [],
      ),
    );
    const patches = read.flatMap((change) => {
      const record = (change.after ?? change.before) as GameRecord;
      return this.write(record.id, resultOf(change, this.records.get(record.id) ?? null));
    });
    const about = this.topics.get(undoes ?? redoes);
    const entry: Entry = {
      id,
      // Format 1 gave a device one id in all its campaigns, so the campaign's first line is added to it.
      device: `${isId(device) ? device : 'unknown'}-${this.entries[0]?.id ?? id}`.slice(0, 64),
      tick: this.nextTick(patches, id),
      at: typeof at === 'number' && Math.abs(at) <= LAST_DATE ? at : (this.entries.at(-1)?.at ?? 0),
      text: typeof text === 'string' ? text : '',
      changes: patches,
      ...(Array.isArray(faces) && faces.length > 0 && faces.every(isFace) && { faces }),
      ...(typeof topic === 'string' && { topic }),
      ...(detail !== undefined && { detail }),
      ...(isId(undoes) && { undoes }),
      ...(isId(redoes) && { redoes }),
      ...(about && { about }),
      ...(fixed === true && { fixed }),
    };
    this.topics.set(id, entry.topic);
    this.entries.push(entry);
  }

  /** Takes the stored records, which stay as they are, damaged or not. */
  finish(records: GameRecord[]): CampaignData {
    const stored = new Map(records.filter(isRecord).map((record) => [record.id, record]));
    const ids = [...new Set([...this.records.keys(), ...stored.keys()])].sort();
    this.addMissing(ids.flatMap((id) => this.write(id, stored.get(id) ?? null)));
    return { id: this.campaign, records, entries: this.entries };
  }

  private write(id: string, record: GameRecord | null): Patch[] {
    const patch = patchBetween(this.records.get(id) ?? null, record);
    this.records.set(id, record);
    return patch ? [patch] : [];
  }

  /** It passes every id's counter too, so that later records still sort last. */
  private nextTick(patches: readonly Patch[], id = ''): number {
    const least = Math.max((this.entries.at(-1)?.tick ?? 0) + 1, tickIn(id));
    return patches.reduce((tick, patch) => (patch.before ? tick : Math.max(tick, tickIn(patch.id))), least);
  }

  /** Enters changes that no line accounts for. No device made them, so the entry is its own device. */
  private addMissing(changes: Patch[]): void {
    if (changes.length === 0) return;
    const last = this.entries.at(-1);
    const id = `${(last?.id ?? this.campaign).slice(0, 40)}-found`;
    this.entries.push({
      id,
      device: id,
      tick: this.nextTick(changes),
      at: last?.at ?? 0,
      text: 'Changes that the journal lacked',
      changes,
      fixed: true,
    });
  }
}
