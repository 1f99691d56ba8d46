import { type Action, type Entry, mergeLate, nextEntryId, refuse } from '../engine';

/** Makes an unsaved entry again, after the entries that another tab saved first. Its dice are not rolled again. */
export const remake: Action<{ entry: Entry; journal: readonly Entry[] }> = (draft, { entry, journal }) => {
  const { id, device, tick, at, text, topic, detail, changes, merged, ...marks } = entry;
  if (merged || marks.covers || marks.received || marks.handedIn)
    refuse(`“${text}” was not saved, as another tab was writing. Receive it again.`);
  const target = marks.undoes ?? marks.redoes;
  if (target) {
    const last = journal.findLast((line) => [line.id, line.undoes, line.redoes].includes(target));
    if (last && !!last.undoes === !!marks.undoes) refuse(`“${text}” was already settled in another tab.`);
    // An id starts with its tick, which tells a step older than these lines from one that a restore removed.
    if (!last && (!journal[0] || target >= nextEntryId(journal[0], '')))
      refuse(`“${text}” is no longer in the journal.`);
  }
  mergeLate(draft, id, changes, ['Another tab', 'This tab']);
  return { text, topic, detail, marks };
};
