import * as v from 'valibot';
import { VillagerOrigin } from '../../../characters';
import { field, fieldName, refuse, validationError } from '../../../engine';
import { foodSchema } from '../../../tools';
import { mapsSchema } from './chart-schemas';
import { fieldsOf, SYNCED_KINDS, syncedKindAt } from './synced-kinds';

export const ROW_LIMIT = 5000;
const DEPTH_LIMIT = 24;

const stamp = field.whole(0, 1e12);
const figure = field.whole(-1e12, 1e12);
const id = v.pipe(v.string(), v.regex(/^[\w-]{1,60}$/));
const yes = v.optional(field.flag);

const schema = v.object({
  /** `over` from the GM, and `in` from a player. */
  hand: v.picklist(['over', 'in']),
  format: stamp,
  player: v.pipe(field.name, v.minLength(1)),
  /** The sender's campaign, and the receiver's if the sender knows it. */
  from: id,
  to: v.optional(id),
  stamp,
  heard: stamp,
  rows: field.list(
    v.tuple([
      field.whole(0, SYNCED_KINDS.length - 1),
      id,
      field.list(v.unknown(), 99),
      field.list(v.tuple([figure, figure]), 99),
    ]),
    ROW_LIMIT,
  ),
  /** How a player's new villagers were rolled, so that the GM's device can aim their bonds. */
  origins: v.optional(
    field.list(
      v.omit(VillagerOrigin.schema as never as v.ObjectSchema<v.ObjectEntries, undefined>, [
        'id',
        'kind',
        'campaign',
      ]),
      ROW_LIMIT,
    ),
  ),
  campaign: v.optional(v.object({ name: field.name, luck: field.flag, boons: yes, banes: yes })),
  food: v.optional(foodSchema),
  maps: v.optional(mapsSchema),
});

export type Parcel = v.InferOutput<typeof schema>;
export type Row = Parcel['rows'][number];

function damaged(why: string): never {
  return refuse(`This parcel is damaged. ${why} Nothing was changed.`);
}

function tooDeep(value: unknown, depth = 0): boolean {
  if (!value || typeof value !== 'object') return false;
  return depth > DEPTH_LIMIT || Object.values(value).some((inner) => tooDeep(inner, depth + 1));
}

function check([index, key, values, marks]: Row): void {
  const sort = syncedKindAt(index);
  const { kind, fields } = sort;
  const length = values[0] === true ? fields.length : 1;
  // Ids that the app makes start with a digit, so none can take the place of a single's.
  const record = { ...fieldsOf(sort, values), id: key, kind: kind.name, campaign: '', party: '', player: '' };
  const keyed = sort.key
    ? /^(boons|\d.*-portrait)$/.test(key) && (length === 1 || sort.key(record) === key)
    : /^\d\w*$/.test(key);
  if (!keyed || typeof values[0] !== 'boolean' || values.length !== length || marks.length !== length) {
    damaged(`One of its ${kind.noun[1]} cannot be read.`);
  }
  const fault = values[0] && validationError(kind, record);
  if (fault) damaged(fault);
  for (const [at, [gm, player]] of marks.entries()) {
    const name = fields[at] as string;
    if (kind.counts[name] ? gm + player !== values[at] : gm < 0 || player < 0) {
      damaged(`Its tally of ${fieldName(name) || kind.noun[1]} does not add up.`);
    }
  }
}

/** Checks every field of what a carrier brought, and keeps only those that a parcel has. */
export function readParcel(json: unknown, format: number): Parcel {
  const head = Object(json) as Partial<Parcel>;
  if (!head.hand || typeof head.format !== 'number') refuse('This is not a Rushlight parcel.');
  if (head.format > format)
    refuse('This parcel is from a newer Rushlight. Update this one, then read it again.');
  // An older one was migrated when it was unpacked.
  if (head.format < format) damaged('It is not in the format that it names.');
  if (tooDeep(json)) damaged('It is nested too deeply.');
  const read = v.safeParse(schema, json, { abortEarly: true });
  if (!read.success) return damaged(`Its “${read.issues[0].path?.[0].key}” cannot be read.`);
  const { rows } = read.output;
  rows.forEach(check);
  if (new Set(rows.map((row) => row[1])).size < rows.length) damaged('It holds something twice.');
  return read.output;
}
