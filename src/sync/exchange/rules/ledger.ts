import { Character, Party } from '../../../characters';
import { Campaign, type Draft, type Fields, type Records, refuse, same } from '../../../engine';
import { DeviceOwner } from '../../../tools';
import { Ledger, Link } from '../records';
import { holdingsOf, parentOf, syncedKindAt, valuesOf } from './synced-kinds';

export type FieldVersion = [gm: number, player: number];
/** A place in a mark. */
export type Side = 0 | 1;
export const GM = 0;
export const PLAYER = 1;

export interface LedgerRow extends Fields<Ledger> {
  id?: string;
  agreed: boolean;
  values: unknown[];
  marks: FieldVersion[];
}

/** One link's ledger, open for a send or an accept. */
export interface OpenLedger {
  link: Link;
  me: Side;
  now: number;
  pages: Map<string, LedgerRow>;
  held: ReturnType<typeof holdingsOf>;
}

export function homeOf(records: Records): string {
  return (
    records.all(Link)[0]?.home || records.one(Campaign).campaign || records.all(Party)[0]?.campaign || ''
  );
}

/** Refuses to let one campaign be both the GM's and a player's. */
export function checkSide(records: Records, me: Side): void {
  const { player, table } = records.one(DeviceOwner);
  if (me === GM) {
    if (player) refuse(`This campaign is ${player}’s, not the GM’s. Players trade parcels only with the GM.`);
  } else if (records.all(Link).some((link) => link.player) || (!table && playersIn(records).length > 1)) {
    refuse('This campaign holds other players’ characters, as a GM’s does. A player needs one of their own.');
  }
}

export function playersIn(records: Records): string[] {
  return [...new Set(records.all(Character).map(({ player }) => player))].filter(Boolean);
}

export function stamped({ me, now }: OpenLedger, mark: Readonly<FieldVersion> = [0, 0]): FieldVersion {
  const next: FieldVersion = [...mark];
  next[me] = Math.max(now, mark[me] + 1);
  return next;
}

/** Opens the ledger, and enters what was edited here since it was last open. `echo` is our last stamp as the peer has it. */
export function openLedger(draft: Draft, player: string, echo = 0): OpenLedger {
  const { id, lead } =
    draft.where(Link, 'player', player)[0] ?? draft.add(Link, { player, home: '', heard: 0, lead: 1 });
  const link = draft.update(Link, id, { home: homeOf(draft), lead: Math.max(lead, echo + 1 - draft.tick) });
  const pages = new Map<string, LedgerRow>();
  for (const page of draft.where(Ledger, 'link', id)) {
    pages.set(page.key, { ...page, values: [...page.values], marks: [...page.marks] });
  }
  const me = player ? GM : PLAYER;
  const book: OpenLedger = { link, me, now: draft.tick + link.lead, pages, held: holdingsOf(draft, player) };
  const touched = new Set<string | undefined>();

  for (const [key, [index, record]] of book.held) {
    const sort = syncedKindAt(index);
    const page = pages.get(key) ?? { link: id, sort: index, key, values: [], marks: [], agreed: false };
    pages.set(key, page);
    const values = valuesOf(sort, record);
    if (!page.values[0]) page.agreed = false;
    for (const [at, value] of values.entries()) {
      if (same(value, page.values[at])) continue;
      touched.add(key).add(parentOf(sort, values));
      const mark: FieldVersion = [...(page.marks[at] ?? ([0, 0] as FieldVersion))];
      const counts = sort.kind.counts[sort.fields[at] as string];
      if (counts) mark[me] = Number(value) - (mark[1 - me] as number);
      page.marks[at] = counts ? mark : stamped(book, mark);
    }
    page.values = values;
  }
  for (const [key, page] of pages) {
    if (page.values[0] && !book.held.has(key)) {
      page.values[0] = false;
      page.agreed = false;
      touched.add(key);
    }
    // Any edit vouches for the record and its character, so that a removal elsewhere clashes with it.
    if (touched.has(key)) page.marks[0] = stamped(book, page.marks[0]);
  }
  return book;
}

export function saveLedger(draft: Draft, { pages }: OpenLedger): void {
  for (const { id, ...page } of pages.values()) {
    if (id) draft.update(Ledger, id, page);
    else draft.add(Ledger, page);
  }
}
