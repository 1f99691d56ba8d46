import type { Outcome } from '../../../engine';

export const ALREADY_READ = 'This parcel, or a later one, has already been read.';

/** What came of a parcel, besides what it wrote to the draft. */
export interface Taken {
  /** "Ann", or "the GM". */
  from: string;
  /** Changes that no record shows. */
  lines: string[];
  /** For a player's journal: the changes that none of the parcel's entries tells of. */
  seen?: string[];
  /** What was done or left out, that is no change of its own. */
  remarks?: string[];
  marks: Outcome['marks'];
}
