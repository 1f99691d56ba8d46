import type { Action, Head, Outcome, Records } from '../../../engine';
import { automaticChance, Clash, counted, Draft, Refusal, refuse, seededChance } from '../../../engine';
import type { ParcelDetail } from '../../../tools';
import { acceptHandIn, journalToAcceptHandIn } from './accept-hand-in';
import { acceptHandOver } from './accept-hand-over';
import { withRowsAsEntry } from './format-1/gm';
import { wasOurDevice } from './format-1/ledger';
import { withStateAsEntry } from './format-1/player';
import { acceptGmParcel, journalToAcceptGmParcel } from './gm-devices';
import { type Journal, type JournalEnd, WHOLE_JOURNAL } from './journal';
import type { Parcel } from './parcel';
import { changeLines } from './words';

export interface Accepted extends Outcome {
  /** "Ann", or "the GM". */
  from: string;
  /** One for each thing that changed here. */
  lines: string[];
  /** What was left out, or done to welcome newcomers. */
  remarks: string[];
  /** The ids of the clashes that it raised or brought. */
  clashes: string[];
}

export type AcceptInput = Journal & { parcel: Parcel };

/** How much of the journal `accept` needs. */
export function journalToAccept(records: Records, parcel: Parcel, { has }: Head): JournalEnd {
  if (parcel.type === 'hand-over' || (parcel.type === 'hand-in' && parcel.format1)) return WHOLE_JOURNAL;
  return parcel.type === 'gm'
    ? journalToAcceptGmParcel(parcel, has)
    : journalToAcceptHandIn(records, parcel, has);
}

export function isOwnParcel(records: Records, { device }: Parcel, head: Head): boolean {
  return device === head.device || wasOurDevice(records, device);
}

/** Takes in a parcel from `readParcel`, as one step. */
export const accept: Action<AcceptInput, Accepted> = (draft, { parcel, ...journal }, chance) => {
  if (isOwnParcel(draft, parcel, journal.head))
    refuse('This parcel was made in this campaign. Read it on the other device.');
  const {
    from,
    lines,
    remarks = [],
    seen,
    marks,
  } = parcel.type === 'hand-over'
    ? withStateAsEntry(draft, parcel, journal, (...input) => acceptHandOver(draft, ...input))
    : parcel.type === 'hand-in'
      ? withRowsAsEntry(draft, parcel, (whole) =>
          acceptHandIn(draft, whole, journal, automaticChance(chance)),
        )
      : acceptGmParcel(draft, parcel, journal);
  const changed = draft.differences();
  const all = [...changeLines(draft, changed), ...lines];
  const clashes = changed.flatMap(([before, after]) =>
    !before && draft.find(Clash, after?.id)?.settled === false ? [after?.id as string] : [],
  );
  return {
    text: `Accepted ${counted(all.length, 'change')} from ${from}`,
    detail: (seen ? { from, seen } : from) satisfies ParcelDetail,
    from,
    lines: all,
    remarks,
    clashes,
    marks,
  };
};

/** What `accept` would do, with the records as they would be, or why it would refuse. */
export function previewOf(
  records: Records,
  input: AcceptInput,
): (Accepted & { after: Draft }) | { refusal: string } {
  // An id past all real ones, as the step's own will be.
  const draft = new Draft(records, { campaign: input.head.campaign, id: '9zzzzzzz' });
  try {
    const accepted = accept(draft, input, seededChance('preview'));
    draft.finish();
    return { ...accepted, after: draft };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { refusal: error.message };
  }
}
