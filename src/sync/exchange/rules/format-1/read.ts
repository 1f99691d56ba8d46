import * as v from 'valibot';
import type { Patch } from '../../../../engine';
import { Campaign, FORMAT_1_STEPS, field, format1LinkId, MIGRATION_TICK } from '../../../../engine';
import { idOf, type Row, recordFrom, rowsSchema, sortAt } from './rows';

const id = v.pipe(v.string(), v.regex(/^[\w-]{1,60}$/));

function isWhole([sort, key, values, marks]: Row): boolean {
  const { kind, fields } = sortAt(sort);
  const length = values[0] ? fields.length : 1;
  return (
    typeof values[0] === 'boolean' &&
    values.length === length &&
    marks.length === length &&
    (kind === 'boons') === (key === 'boons')
  );
}

/** A player's rows, or a GM's. `from` is the sender's campaign. */
export const stateSchema = v.object({
  from: id,
  stamp: field.whole(0, FORMAT_1_STEPS),
  rows: v.pipe(
    rowsSchema,
    v.check((rows) => rows.every(isWhole) && new Set(rows.map(([, key]) => key)).size === rows.length),
  ),
});

export const format1Schema = v.looseObject({
  ...stateSchema.entries,
  hand: v.picklist(['over', 'in']),
  player: v.pipe(field.name, v.minLength(1)),
  to: v.optional(id),
  origins: v.optional(field.list(v.looseObject({ character: id }), 5000)),
  campaign: v.optional(v.looseObject({})),
});

/** What stands for a format 1 campaign among the devices. */
export const deviceOf = (from: string): string => `f1-${from}`;

/** Gives a format 1 parcel the shape of today's, still unchecked. What depends on the receiver is left to `accept`. */
export function translateParcel(parcel: v.InferOutput<typeof format1Schema>): object {
  const { hand, player, from, to, stamp, rows, origins = [], campaign, food, maps } = parcel;
  const [device, link] = [deviceOf(from), format1LinkId(player)];
  const common = { format: 1, player, device, since: {}, entries: [] };
  if (hand === 'in') {
    const added = origins.map(
      (after): Patch => ({ id: `${after.character}-origin`, kind: 'villager-origin', before: null, after }),
    );
    const has = { [device]: FORMAT_1_STEPS + stamp };
    return {
      ...common,
      type: 'hand-in',
      table: to,
      link,
      has,
      complete: false,
      format1: { from, stamp, rows, added },
    };
  }
  const records = rows
    .filter(([, , [there]]) => there)
    .map((row) => ({ ...recordFrom(row, player), id: idOf(row[1], link), kind: sortAt(row[0]).kind }));
  return {
    ...common,
    type: 'hand-over',
    table: from,
    links: [link],
    has: { [device]: MIGRATION_TICK + stamp },
    records: campaign ? [{ ...campaign, id: Campaign.name, kind: Campaign.name }, ...records] : records,
    unchanged: [],
    food,
    maps,
    format1: rows,
  };
}
