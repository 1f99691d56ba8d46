import type { Change, Face, Outcome } from '../engine';

/** One line of the journal, and the only thing that changes a record. */
export interface Entry extends Outcome {
  id: string;
  campaign: string;
  device: string;
  /** For display alone: order never depends on a clock. */
  at: number;
  changes: Change[];
  faces: Face[];
  /** The entry that this one takes back, or puts back. */
  undoes?: string;
  redoes?: string;
  /** Set on an entry that Undo passes over, such as a campaign's founding. */
  fixed?: true;
  /** Set while the entry stands taken back. */
  undone?: boolean;
}

export interface SavedEntry extends Entry {
  /** Its place in this device's journal. */
  seq: number;
}

/** Whether the entry is an action that still stands, as against an undo, a redo or an undone action. */
export function isInEffect(entry: Entry): boolean {
  return !entry.undoes && !entry.redoes && !entry.undone;
}
