import { clamp, same } from '../../../engine';
import { type FieldVersion, GM, type LedgerRow, type OpenLedger, stamped } from './ledger';
import type { Row } from './parcel';
import { syncedKindAt } from './synced-kinds';

export type Choice = 'mine' | 'theirs';

export const latest = (a: Readonly<FieldVersion>, b: Readonly<FieldVersion>): FieldVersion => [
  Math.max(a[0], b[0]),
  Math.max(a[1], b[1]),
];

/** Merges a parcel's row into its page. `ask` settles a true clash at a position. */
export function mergeRow(
  book: OpenLedger,
  page: LedgerRow,
  [, , values, marks]: Row,
  ask: (at: number) => Choice,
): void {
  const { kind, fields } = syncedKindAt(page.sort);
  const { me } = book;
  const peer = me === GM ? 1 : 0;
  for (const [at, theirs] of marks.entries()) {
    const field = fields[at] as string;
    const ours = page.marks[at];
    const bounds = kind.counts[field];
    // What a clash decides about a removed record's fields would never be seen.
    const gone = at > 0 && !page.values[0];
    if (!ours) {
      page.values[at] = values[at];
      page.marks[at] = theirs;
    } else if (bounds) {
      const mark: FieldVersion = [...ours];
      mark[peer] = theirs[peer];
      const held = (name: string): unknown => page.values[fields.indexOf(name)];
      const most = field !== 'hp' ? bounds[1] : held('death') === null ? Number(held('maxHp')) : 0;
      const value = clamp(mark[0] + mark[1], bounds[0], most);
      // Both devices put what is cut off down to the GM, so that crossed parcels agree.
      page.marks[at] = [value - mark[1], mark[1]];
      page.values[at] = value;
    } else {
      const both = latest(ours, theirs);
      const [behind, ahead] = [!same(both, ours), !same(both, theirs)];
      const clash = behind && ahead && !same(page.values[at], values[at]);
      if (clash && gone) continue;
      if (clash ? ask(at) === 'theirs' : behind || (!ahead && me !== GM)) page.values[at] = values[at];
      page.marks[at] = clash ? stamped(book, both) : both;
    }
  }
}
