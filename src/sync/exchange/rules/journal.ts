import type { Entry, Head } from '../../../engine';

/** This device's journal, as far back as an exchange needs it. */
export interface Journal {
  head: Head;
  /** Its end, oldest first. */
  recent: readonly Entry[];
}

/** Is given entries from the newest back, and says that this one and those before it are not needed. */
export type JournalEnd = (entry: Entry) => boolean;

export const WHOLE_JOURNAL: JournalEnd = () => false;

/** These entries and those that came with them from the GM's devices, each as the device that made it would send it. */
export function unpacked(entries: readonly Entry[]): Entry[] {
  return entries.flatMap(({ received = [], merged, undone, ...own }) => [...received, own]);
}

/** Through JSON, so that it shares nothing with the records and is what the other device will read. */
export function asSent<T>(parcel: T): T {
  return JSON.parse(JSON.stringify(parcel));
}
