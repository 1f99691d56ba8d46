import type { Action } from '../action';
import type { Draft } from '../draft';
import type { Entry } from '../entry';
import { belongingsOf, linkedTo } from '../owners';
import { type Patch, reversed } from '../patches';
import type { Side } from './clash';
import { listRemovals, listValueClashes, type Meeting } from './find-clashes';
import { mergeInto } from './merge';
import { repairLinks } from './repair';

/** Merges patches that were made from older records, as those of an undo or of a step that another tab overtook. */
export function mergeLate(
  draft: Draft,
  id: string,
  changes: Patch[],
  [ours, theirs]: [string, string],
): void {
  const before = new Map(changes.map((patch) => [patch.id, draft.stored(patch.id)]));
  mergeInto(draft, changes);
  const side = (from: string): Side => ({ device: '', from });
  const meeting: Meeting = {
    sides: [side(ours), side(theirs)],
    ours: (record) => before.get(record),
    theirs: [{ id, changes }],
  };
  listValueClashes(draft, meeting);
  const affected = changes.flatMap(
    (patch) => draft.stored(patch.id) ?? [...belongingsOf(draft, patch), ...linkedTo(draft, patch)],
  );
  listRemovals(draft, meeting, repairLinks(draft, affected));
}

function takeBack(draft: Draft, { id, merged = [], changes }: Entry): void {
  const patches = reversed([...merged, ...changes]).filter(
    ({ kind }) => !draft.kinds().get(kind)?.bookkeeping,
  );
  mergeLate(draft, id, patches, ['Changed since', 'Undone to']);
}

/** Undo is a new entry, which takes back what the given one did. */
export const undoEntry: Action<Entry> = (draft, entry) => {
  takeBack(draft, entry);
  return { text: entry.text, marks: { undoes: entry.id, ...(entry.topic && { about: entry.topic }) } };
};

/** Takes the entry that undid a step. */
export const redoEntry: Action<Entry> = (draft, entry) => {
  takeBack(draft, entry);
  return { text: entry.text, marks: { redoes: entry.undoes, ...(entry.about && { about: entry.about }) } };
};
