import { type Entry, FORMAT_1_STEPS, format1LinkId, type Patch, type Records } from '../../../../engine';
import { Ledger, Link } from '../../records/format-1';
import { deviceOf } from './read';
import type { Row } from './rows';

/** On a GM's device, the link to a player. */
export function oldLinkOf(records: Records, link: string): Link | undefined {
  return records.all(Link).find(({ player }) => format1LinkId(player) === link);
}

export function wasOurDevice(records: Records, device: string): boolean {
  return records.all(Link).some(({ home }) => deviceOf(home) === device);
}

export function rowsOf(records: Records, link: Link | undefined): Row[] {
  const pages = link ? records.where(Ledger, 'link', link.id) : [];
  return pages.map(({ sort, key, values, marks }) => [sort, key, values, marks]);
}

/** The entry that stands for a player's rows. It is the same one on every device. */
export function entryFor({ from, stamp }: { from: string; stamp: number }, changes: Patch[]): Entry {
  const tick = FORMAT_1_STEPS + stamp;
  const id = `${tick.toString(36).padStart(5, '0')}-${from.slice(0, 50)}`;
  return { id, device: deviceOf(from), tick, at: 0, text: 'Played before updating', changes };
}
