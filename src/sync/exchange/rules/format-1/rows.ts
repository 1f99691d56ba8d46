import * as v from 'valibot';
import { clamp, field, format1BoonsId, type Patch, type Records, type Values } from '../../../../engine';

// Format 1 sent a player's whole state as rows. Each value has a mark, [GM, player]: the two sides' shares
// of a count, or else the stamps of their last edits. The first value says whether the record is there.

export const GM = 0;
export const PLAYER = 1;
export type Mark = [gm: number, player: number];

/** The kinds that travelled, and their fields in a row's order, under today's names. */
export const SORTS: { kind: string; fields: string[] }[] = Object.entries({
  character:
    'name occupation icon race gender str dex con int wis cha luc luckSpent weak shaky sick stunned confused scarred cursed level calling xp armor forward ongoing hold death buried replacement maxHp hp load damage coins rationsADay daysHungry looks personality bond sharedNotes',
  item: 'owner name plural quantity tags weight weighedEach unit uses',
  career: 'character playbook alignment creed',
  'further-move': 'character name text',
  'compendium-move': 'character move note confirmed',
  boons: 'tokens staked',
  portrait: 'character strokes',
}).map(([kind, fields]) => ({ kind, fields: ['', ...fields.split(' ')] }));

export const COUNTS = 'luckSpent xp forward ongoing hold hp coins quantity uses tokens staked'.split(' ');

export const sortAt = (sort: number): (typeof SORTS)[number] => SORTS[sort] as (typeof SORTS)[number];

const figure = field.whole(-1e12, 1e12);
export const rowsSchema = field.list(
  v.tuple([
    field.whole(0, SORTS.length - 1),
    v.pipe(v.string(), v.regex(/^(boons|\d[\w-]{0,59})$/)),
    field.list(v.unknown(), 99),
    field.list(v.tuple([figure, figure]), 99),
  ]),
  20_000,
);
export type Row = v.InferOutput<typeof rowsSchema>[number];

/** The player whose rows they are. */
export interface RowOwner {
  link: string;
  player: string;
}

export const idOf = (key: string, link: string): string => (key === 'boons' ? format1BoonsId(link) : key);

/** A row has null for a field that is not set, and an empty text for no notes. */
export function valuesFrom(sort: number, record: Values): unknown[] {
  return sortAt(sort).fields.map((name) => !name || (record[name] ?? (name === 'sharedNotes' ? '' : null)));
}

function fieldsFrom([sort, , values]: Row): Values {
  const isSet = ([name, value]: [string, unknown]): boolean =>
    !!name && value !== null && value !== undefined && !(name === 'sharedNotes' && !value);
  return Object.fromEntries(
    sortAt(sort)
      .fields.map((name, at): [string, unknown] => [name, values[at]])
      .filter(isSet),
  );
}

/** A row names no party, so the character's repair finds one. */
export function recordFrom(row: Row, player: string): Values {
  const { kind } = sortAt(row[0]);
  if (kind === 'character') return { ...fieldsFrom(row), player, party: '' };
  return kind === 'boons' ? { ...fieldsFrom(row), player } : fieldsFrom(row);
}

/** How far the player's mark has moved since `taken`, and whether the row lacks an edit of the GM's. */
function compare([, , , marks]: Row, taken: Row | undefined, at: number): { moved: number; behind: boolean } {
  const [theirs = [0, 0], ours = [0, 0]] = [marks[at], taken?.[3][at]];
  return { moved: theirs[PLAYER] - ours[PLAYER], behind: theirs[GM] < ours[GM] };
}

/** Whether the player has changed a value since the GM took `taken`. A count's share can fall. */
export function isNews(row: Row, taken: Row | undefined, at: number): boolean {
  const { moved } = compare(row, taken, at);
  return COUNTS.includes(sortAt(row[0]).fields[at] as string) ? moved !== 0 : moved > 0;
}

/** A null stands for an earlier value that is not known, as where the GM has an edit that the player lacks. */
function editsIn(records: Records, row: Row, taken: Row | undefined): Pick<Patch, 'before' | 'after'> {
  const { kind, fields } = sortAt(row[0]);
  const [was, is] = [taken && fieldsFrom(taken), fieldsFrom(row)];
  const before: Record<string, unknown> = {};
  const after: Record<string, unknown> = {};
  for (const [at, name] of fields.entries()) {
    if (!name || !isNews(row, taken, at)) continue;
    const { moved, behind } = compare(row, taken, at);
    const bounds = COUNTS.includes(name) && records.kinds().get(kind)?.counts[name];
    if (bounds) {
      // Both ends must be values that the count can take.
      before[name] = clamp(Number(is[name]) - moved, ...bounds);
      after[name] = clamp(Number(before[name]) + moved, ...bounds);
    } else {
      const earlier = behind || !was ? null : was[name];
      // A field that is cleared must be named on one side.
      if (earlier !== undefined || !(name in is)) before[name] = earlier ?? null;
      if (name in is) after[name] = is[name];
    }
  }
  return { before, after };
}

/** What a player did that the GM has not taken: the player's rows against the GM's. */
export function patchesFrom(
  records: Records,
  { link, player }: RowOwner,
  rows: readonly Row[],
  gm: { rows: readonly Row[]; holds(id: string): boolean },
): Patch[] {
  const byKey = new Map(gm.rows.map((row) => [row[1], row]));
  const patchFor = (row: Row): Patch | [] => {
    const [sort, key, [there]] = row;
    const target = { id: idOf(key, link), kind: sortAt(sort).kind };
    const taken = byKey.get(key);
    const [news, { behind }] = [isNews(row, taken, 0), compare(row, taken, 0)];
    if (!there) {
      if (!news || !gm.holds(target.id)) return [];
      const first = sortAt(sort).fields[1] as string;
      return { ...target, before: taken && !behind ? fieldsFrom(taken) : { [first]: null }, after: null };
    }
    if (!gm.holds(target.id) && (!taken || (!taken[2][0] && news && !behind)))
      return { ...target, before: null, after: recordFrom(row, player) };
    const edits = editsIn(records, row, taken);
    return Object.keys({ ...edits.before, ...edits.after }).length > 0 ? { ...target, ...edits } : [];
  };
  // Owners come before what belongs to them.
  return rows.toSorted((a, b) => a[0] - b[0]).flatMap(patchFor);
}
