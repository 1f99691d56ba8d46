import { type Action, seededChance } from '../../engine';
import { FORMAT, records, store } from '../../store';
import { type AcceptInput, journalToAccept } from './rules/accept';
import { gmParcel, journalForGmParcel } from './rules/gm-devices';
import { handIn, prepareHandIn } from './rules/hand-in';
import { handOver, journalForHandOver, linkPlayer } from './rules/hand-over';
import { type Journal, type JournalEnd, WHOLE_JOURNAL } from './rules/journal';
import type { Parcel } from './rules/parcel';

// What a transport calls. It carries the parcels, and knows nothing of what is in them.

export type Receiver =
  | { to: 'player'; player: string; maps: boolean; everything?: boolean }
  | { to: 'gm' }
  | { to: 'other-device'; everything?: boolean };

/** Reads again if a step was played meanwhile. */
async function readJournal(end: () => JournalEnd): Promise<Journal> {
  for (;;) {
    const { head } = store;
    const recent = await store.journal(end());
    if (head === store.head) return { head, recent };
  }
}

function play<Input>(action: Action<Input>, input: Input): void {
  store.play(action, input, seededChance(''));
}

export async function makeParcel(receiver: Receiver): Promise<Parcel> {
  await records.loadKinds();
  const format = FORMAT;
  if (receiver.to === 'other-device') {
    const journal = await readJournal(() => journalForGmParcel(records, receiver.everything));
    return gmParcel(records, { ...receiver, ...journal, format });
  }
  if (receiver.to === 'gm') {
    play(prepareHandIn, undefined);
    return handIn(records, { ...(await readJournal(() => WHOLE_JOURNAL)), format });
  }
  play(linkPlayer, receiver.player);
  const journal = await readJournal(() => journalForHandOver(records, receiver.player, store.head.has));
  return handOver(records, { ...receiver, ...journal, format });
}

/** The input for `accept` and `previewOf`. It holds only until the next step. */
export async function prepareToAccept(parcel: Parcel): Promise<AcceptInput> {
  await records.loadKinds();
  return { parcel, ...(await readJournal(() => journalToAccept(records, parcel, store.head))) };
}
