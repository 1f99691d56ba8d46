import { type Draft, FORMAT_1_STEPS, type Records, refuse } from '../../../../engine';
import { Ledger, Link } from '../../records/format-1';
import type { HandIn } from '../parcel';
import { ALREADY_READ, type Taken } from '../taken';
import { entryFor, oldLinkOf, rowsOf } from './ledger';
import { isNews, patchesFrom, type Row } from './rows';

type State = NonNullable<HandIn['format1']>;

/** For a hand-over: how much of the player's format 1 play we have. It holds no value, as one may be a secret. */
export function marksTaken(records: Records, links: readonly string[]): Row[] | undefined {
  const link = links.map((id) => oldLinkOf(records, id)).find(Boolean);
  if (!link || link.heard === FORMAT_1_STEPS) return undefined;
  return rowsOf(records, link).map(([sort, key, values, marks]) => [sort, key, values.slice(0, 1), marks]);
}

/** Notes what has been taken, so that it does not count again. */
function saveRows(draft: Draft, parcel: HandIn, { from, stamp, rows }: State): void {
  const heard = { peer: from, heard: stamp };
  const old = oldLinkOf(draft, parcel.link);
  const link = old
    ? draft.update(Link, old.id, heard)
    : draft.put(Link, `${parcel.link}-old`, { player: parcel.player, home: '', lead: 0, ...heard });
  const pages = new Map(draft.where(Ledger, 'link', link.id).map((page) => [page.key, page]));
  for (const row of rows) {
    const [sort, key] = row;
    const page = pages.get(key);
    const [values, marks] = [[...(page?.values ?? [])], [...(page?.marks ?? [])]];
    for (const [at, mark] of row[3].entries()) {
      if (marks[at] && !isNews(row, [sort, key, values, marks], at)) continue;
      // A removal that the player has not seen stays the GM's last word.
      if (at === 0 && mark[0] < (marks[0]?.[0] ?? 0)) marks[0] = [marks[0]?.[0] ?? 0, mark[1]];
      else [values[at], marks[at]] = [row[2][at], mark];
    }
    draft.put(Ledger, page?.id ?? `${parcel.link}-${key}`, {
      link: link.id,
      sort,
      key,
      values,
      marks,
      agreed: false,
    });
  }
}

/** Has `accept` take a hand-in whose format 1 rows, if it has any, have become its first entry. */
export function withRowsAsEntry(draft: Draft, parcel: HandIn, accept: (parcel: HandIn) => Taken): Taken {
  const { format1: state, format, player, table } = parcel;
  if (!state) return accept(parcel);
  const link = oldLinkOf(draft, parcel.link);
  if (link?.peer === state.from && state.stamp <= link.heard)
    return format === 1 ? refuse(ALREADY_READ) : accept(parcel);
  if (!table && link?.peer && link.peer !== state.from)
    refuse(
      `Another device already hands in as ${player}. Change the player’s name on the new one, or hand over to it first.`,
    );
  const holds = (id: unknown): boolean => !!draft.stored(String(id));
  const entry = entryFor(state, [
    ...patchesFrom(draft, parcel, state.rows, { rows: rowsOf(draft, link), holds }),
    // A villager who is here came with their origin.
    ...state.added.filter(({ kind, after }) => kind !== 'villager-origin' || !holds(after?.character)),
  ]);
  const taken = accept({ ...parcel, entries: [entry, ...parcel.entries] });
  saveRows(draft, parcel, state);
  if (format > 1) return taken;
  const remark = `${taken.from}’s device has an older Rushlight. It must be updated to read your reply.`;
  return { ...taken, remarks: [...(taken.remarks ?? []), remark] };
}
