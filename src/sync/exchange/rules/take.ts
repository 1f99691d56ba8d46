import { Character, ensureParty } from '../../../characters';
import { type Draft, refuse } from '../../../engine';
import { GM, type LedgerRow, type OpenLedger, stamped } from './ledger';
import { type Choice, latest, mergeRow } from './merge';
import type { Parcel, Row } from './parcel';
import { fieldsOf, parentOf, SYNCED_KINDS, syncedKindAt } from './synced-kinds';
import { changeLine, labelOf, type NameOf, shown, titleOf } from './words';

export interface Clash {
  key: string;
  what: string;
  mine: string;
  theirs: string;
}
export type Choices = Readonly<Record<string, Choice>>;

export interface Taken {
  lines: string[];
  clashes: Clash[];
  /** The characters that this device had never seen. */
  newcomers: string[];
}

function write(
  draft: Draft,
  book: OpenLedger,
  { sort: index, key, values }: LedgerRow,
  player: string,
): void {
  const sort = syncedKindAt(index);
  const { kind } = sort;
  const record = book.held.get(key)?.[1];
  const fields = fieldsOf(sort, values);
  if (!values[0]) {
    if (record && draft.find(kind, record.id)) draft.remove(kind, record.id);
  } else if (record) draft.update(kind, record.id, fields);
  else {
    if (!sort.parent) fields.player = player;
    if (index === 0) fields.party = ensureParty(draft).id;
    if (sort.key) draft.add(kind, fields);
    else draft.put(kind, key, fields);
  }
}

/** Merges a parcel's rows into the campaign. A clash that `choices` does not answer goes our way. */
export function takeRows(draft: Draft, book: OpenLedger, parcel: Parcel, choices: Choices): Taken {
  const taken: Taken = { lines: [], clashes: [], newcomers: [] };
  const { pages, held } = book;
  const rows = new Map(parcel.rows.map((row) => [row[1], row]));
  const before = new Map([...pages].map(([key, { values }]) => [key, [...values]]));
  const nameOf: NameOf = (id) => String(pages.get(id as string)?.values[1] ?? 'someone');
  // The answers on whether characters stay, which hold for all that hangs on them.
  const fates = new Map<string | undefined, Choice>();

  const take = (row: Row): void => {
    const [index, key, values, marks] = row;
    const sort = syncedKindAt(index);
    const page = pages.get(key) ?? {
      link: book.link.id,
      sort: index,
      key,
      values: [],
      marks: [],
      agreed: false,
    };
    if (page.sort !== index) refuse('This parcel is damaged. It mistakes one thing for another.');
    const known = page.values.length > 1 ? page.values : values;
    const parent = parentOf(sort, known);
    const title = `${parent ? `${nameOf(parent)}’s ` : ''}${titleOf(sort, known)}`;
    const owner = parentOf(sort, values);
    if (
      (!held.has(key) && SYNCED_KINDS.some(({ kind }) => draft.find(kind, key))) ||
      (owner && pages.get(owner)?.sort !== 0)
    ) {
      if (values[0]) taken.lines.push(`Left out, as not ${parcel.player}’s: ${titleOf(sort, values)}`);
      // Our word that it has gone then stands on their device, unasked.
      const [ours, theirs] = [page.marks[0], marks[0]];
      if (ours && theirs && !page.values[0]) page.marks[0] = stamped(book, latest(ours, theirs));
      return;
    }
    if (index === 0 && values[0] && !pages.has(key)) taken.newcomers.push(key);
    pages.set(key, page);
    const fate = fates.get(parent);
    const ours = page.values[0];
    mergeRow(book, page, row, (at) => {
      if (at === 0 && fate) return fate;
      const field = sort.fields[at] as string;
      const clash = `${key}.${field}`;
      taken.clashes.push({
        key: clash,
        what: field ? `${title}: ${labelOf(field)}` : title,
        mine: shown(field, page.values[at], nameOf),
        theirs: shown(field, values[at], nameOf),
      });
      const choice = choices[clash] ?? 'mine';
      if (at + index === 0) fates.set(key, choice);
      return choice;
    });
    // A character who is kept keeps what went with them when they were removed.
    if (
      fate &&
      parent &&
      pages.get(parent)?.values[0] &&
      !page.values[0] &&
      (fate === 'mine' ? ours : values[0])
    ) {
      page.values[0] = true;
      page.marks[0] = stamped(book, page.marks[0]);
    }
  };
  for (const row of [...parcel.rows].sort((a, b) => a[0] - b[0])) take(row);

  for (const [key, page] of pages) {
    const sort = syncedKindAt(page.sort);
    const parent = parentOf(sort, page.values);
    const stays = !parent || pages.get(parent)?.values[0];
    if (page.values[0] && !stays) {
      page.values[0] = false;
      page.marks[0] = stamped(book, page.marks[0]);
    }
    const row = rows.get(key);
    page.agreed = row
      ? row[2][0] === page.values[0]
      : !page.values[0] && parcel.heard >= (page.marks[0]?.[book.me] ?? 0);
    if (page.values[0]) write(draft, book, page, parcel.player);
    // What comes or goes with its character needs no line of its own.
    const told = !parent || (stays && before.get(parent)?.[0]);
    const line = !!told && changeLine(sort, before.get(key) ?? [false], page.values, nameOf);
    if (line) taken.lines.push(line);
  }
  // Removals come last, so that what a character gave away does not go with them.
  for (const page of pages.values()) if (!page.values[0]) write(draft, book, page, parcel.player);
  if (book.me !== GM)
    for (const { id } of draft.all(Character)) draft.update(Character, id, { player: parcel.player });
  return taken;
}
