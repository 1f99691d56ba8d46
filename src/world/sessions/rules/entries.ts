import { type Entry, inOrder, isInEffect, markUndone, type Patch, withNested } from '../../../engine';

/** The topics of the entries that bound a session. The `detail` of each is the session's number. */
export const STARTED = 'session-started';
export const ENDED = 'session-ended';
export const REMOVED = 'session-removed';

export type Changes = Pick<Entry, 'changes'>;

export interface SessionEntries {
  during: Changes[];
  /** From its end to the next one's start, which is when the party levels up. */
  afterwards: Changes[];
}

/** For reading the journal backwards: it stops once it has the start of an earlier session. */
export function journalForSession(number: number): (entry: Entry) => boolean {
  let enough = false;
  return ({ topic, detail }) => {
    if (enough) return true;
    enough = topic === STARTED && Number(detail) < number;
    return false;
  };
}

/** Ticks order one device's entries. Two devices that play apart share only the time of day. */
function isAfter(entry: Entry, mark: Entry): boolean {
  return entry.device === mark.device ? entry.tick > mark.tick : entry.at > mark.at;
}

const isDeath = ({ after }: Patch): boolean => after?.death !== undefined;

/** Wounds from two devices may kill only once they are merged. That death is put with the last wound that came. */
function withMergedDeaths(came: readonly Entry[], { merged = [] }: Entry): Entry[] {
  const touches = (entry: Entry, id: string): Patch[] => entry.changes.filter((patch) => patch.id === id);
  const deaths = merged
    .filter(isDeath)
    .filter(({ id }) => !came.some((entry) => touches(entry, id).some(isDeath)));
  return came.map((entry) => {
    const own = deaths.filter(({ id }) => came.findLast((one) => touches(one, id).length > 0) === entry);
    return own.length > 0 ? { ...entry, changes: [...entry.changes, ...own] } : entry;
  });
}

/** Every device's actions that still stand, each once and in order, and the steps that accepted those handed in. */
function entriesInEffect(journal: readonly Entry[]): [entries: Entry[], acceptedBy: Map<string, Entry>] {
  const all = journal.flatMap((step) => [
    ...withMergedDeaths(withNested([step]).slice(0, -1), step),
    { ...step, undone: false },
  ]);
  const once = [...new Map(all.map((entry) => [entry.id, entry])).values()].sort(inOrder);
  const inEffect = markUndone(once).filter(isInEffect);
  const handedIn = new Set(once.flatMap((step) => step.handedIn ?? []).map(({ id }) => id));
  const acceptedBy = new Map(
    inEffect.flatMap((step) => (step.handedIn ?? []).map(({ id }) => [id, step] as const)),
  );
  return [inEffect.filter(({ id }) => !handedIn.has(id) || acceptedBy.has(id)), acceptedBy];
}

/** One session's part of the journal, which is given oldest first. Nothing if its start is not there. */
export function entriesOfSession(journal: readonly Entry[], number: number): SessionEntries | undefined {
  const [entries, acceptedBy] = entriesInEffect(journal);
  let marks: Entry[] = [];
  for (const entry of entries) {
    if (entry.topic === REMOVED) marks = marks.filter(({ detail }) => detail !== entry.detail);
    else if (entry.topic === STARTED || entry.topic === ENDED) marks.push(entry);
  }
  const starts = marks.filter(({ topic }) => topic === STARTED);
  if (!starts.some(({ detail }) => detail === number)) return undefined;

  function placeOf(entry: Entry): { session: number; over: boolean } {
    const started = starts.filter((start) => isAfter(entry, start));
    const session = Math.max(0, ...started.map(({ detail }) => Number(detail)));
    const ends = marks.filter(({ topic, detail }) => topic === ENDED && detail === session);
    return { session, over: session === 0 || (ends.length > 0 && ends.every((end) => isAfter(entry, end))) };
  }

  const found: SessionEntries = { during: [], afterwards: [] };
  for (const entry of entries) {
    const accepted = acceptedBy.get(entry.id);
    // What a player hands in at the table counts there, even if their clock says otherwise.
    const places = [placeOf(entry), ...(accepted ? [placeOf(accepted)] : [])];
    const place = places.find(({ over }) => !over) ?? places.find(({ session }) => session > 0);
    if (place?.session === number) found[place.over ? 'afterwards' : 'during'].push(entry);
  }
  return found;
}
