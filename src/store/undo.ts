import { type Entry, isInEffect } from './entry';

// Each function takes the end of the journal, oldest first.

/** The journal with one more line, and the step that it undoes or redoes marked. */
export function withEntry(journal: readonly Entry[], entry: Entry): Entry[] {
  const target = entry.undoes ?? entry.redoes;
  if (!target) return [...journal, entry];
  return [
    ...journal.map((old) => (old.id === target ? { ...old, undone: Boolean(entry.undoes) } : old)),
    entry,
  ];
}

/** The newest action that still stands. */
export function nextUndo(journal: readonly Entry[]): Entry | undefined {
  return journal.findLast((entry) => isInEffect(entry) && !entry.fixed);
}

/** The newest undo line that has not been redone, unless an action came after it. */
export function nextRedo(journal: readonly Entry[]): Entry | undefined {
  const redone = new Set<string>();
  for (const entry of [...journal].reverse()) {
    if (entry.redoes) redone.add(entry.redoes);
    else if (!entry.undoes) return undefined;
    else if (!redone.has(entry.undoes)) return entry;
  }
  return undefined;
}
