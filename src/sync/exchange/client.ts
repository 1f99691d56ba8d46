import { type Action, type Head, refuse, seededChance } from '../../engine';
import { campaignName, FORMAT, picturesHeldBy, readCampaigns, readHead, records, store } from '../../store';
import { type AcceptInput, journalToAccept } from './rules/accept';
import { gmParcel, journalForGmParcel } from './rules/gm-devices';
import { handIn, prepareHandIn } from './rules/hand-in';
import { handOver, journalForHandOver, linkPlayer } from './rules/hand-over';
import { type Journal, type JournalEnd, WHOLE_JOURNAL } from './rules/journal';
import type { Parcel } from './rules/parcel';
import { pictureKey } from './rules/pictures';

// What a transport calls. It carries the parcels, and knows nothing of what is in them.

export type Receiver =
  | { to: 'player'; player: string; maps: boolean; everything?: boolean }
  | { to: 'gm' }
  | { to: 'other-device' };

type Use<T> = (journal: Journal) => T;

/** Calls `use` before another step can be played. It reads again if one was played meanwhile. */
export async function withJournal<T>(end: () => JournalEnd, use: Use<T>): Promise<T> {
  const campaign = store.campaign.peek();
  for (;;) {
    const { head } = store;
    const recent = await store.journal(end());
    if (campaign !== store.campaign.peek()) refuse('Another campaign was opened meanwhile.');
    if (head === store.head) return use({ head, recent });
  }
}

/** An unsaved entry may yet be lost, and its tick would then go to another, which the receiver would take for it. */
export async function withSavedJournal<T>(end: () => JournalEnd, use: Use<T>): Promise<T> {
  const campaign = store.campaign.peek();
  for (;;) {
    if (!(await store.outbox.flushed())) refuse('Some changes are not saved yet, so no parcel can be made.');
    if (campaign !== store.campaign.peek()) refuse('Another campaign was opened meanwhile.');
    const used = await withJournal(
      end,
      (journal) => store.outbox.steps.peek().length === 0 && [use(journal)],
    );
    if (used) return used[0] as T;
  }
}

const readSavedJournal = (end: () => JournalEnd): Promise<Journal> =>
  withSavedJournal(end, (journal) => journal);

function play<Input>(action: Action<Input>, input: Input): void {
  store.play(action, input, seededChance(''));
}

async function parcelFor(receiver: Receiver): Promise<Parcel> {
  await records.loadAll();
  const format = FORMAT;
  if (receiver.to === 'other-device') {
    const journal = await readSavedJournal(() => journalForGmParcel(records));
    return gmParcel(records, { ...journal, format });
  }
  if (receiver.to === 'gm') {
    play(prepareHandIn, undefined);
    return handIn(records, { ...(await readSavedJournal(() => WHOLE_JOURNAL)), format });
  }
  play(linkPlayer, receiver.player);
  const journal = await readSavedJournal(() => journalForHandOver(records, receiver.player, store.head.has));
  return handOver(records, { ...receiver, ...journal, format });
}

/** It says which pictures this device has, and holds none: see `pictures.ts`. */
export async function makeParcel(receiver: Receiver): Promise<Parcel> {
  // A player is not told of the GM's secret pictures.
  const held = receiver.to === 'player' ? [] : await picturesHeldBy(store.campaign.peek());
  return { ...(await parcelFor(receiver)), ...(held.length > 0 && { hasPictures: held.map(pictureKey) }) };
}

/** The input for `accept` and `previewOf`. It holds only until the next step. */
export async function prepareToAccept(parcel: Parcel): Promise<AcceptInput> {
  await records.loadAll();
  return withJournal(
    () => journalToAccept(records, parcel, store.head),
    (journal) => ({ parcel, ...journal }),
  );
}

/** The campaign on this device that a parcel belongs to, if that is not the open one. */
export async function otherCampaignFor(parcel: Parcel): Promise<{ id: string; name: string } | undefined> {
  const fits = (head: Head | undefined): boolean =>
    !!head &&
    (head.campaign === parcel.table || Object.keys(parcel.has).some((device) => device in head.has));
  if (fits(store.head)) return undefined;
  for (const record of await readCampaigns())
    if (fits(await readHead(record.campaign))) return { id: record.campaign, name: campaignName(record) };
  return undefined;
}
