import { type Action, type Entry, markUndone, mergeLate, refuse } from '../engine';

/** Makes an unsaved entry again, after the entries that another tab saved first. Its dice are not rolled again. */
export const remake: Action<{ entry: Entry; journal: readonly Entry[] }> = (draft, { entry, journal }) => {
  const { id, device, tick, at, text, topic, detail, changes, merged, ...marks } = entry;
  if (merged || marks.covers || marks.received)
    refuse(`“${text}” was not saved, as another tab was writing. Receive it again.`);
  const target = markUndone(journal).find((line) => line.id === (marks.undoes ?? marks.redoes));
  if (target && !!target.undone === !!marks.undoes) refuse(`“${text}” was already settled in another tab.`);
  mergeLate(draft, id, changes, ['Another tab', 'This tab']);
  return { text, topic, detail, marks };
};
