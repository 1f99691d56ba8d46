import * as v from 'valibot';
import { type Entry, field, grouped, pictureHash, refuse } from '../../../engine';
import { foodSchema, othersSchema } from '../../../tools';
import { pictureKeysSchema, TICK_LIMIT, versionsSchema } from '../records';
import { mapsSchema } from './chart-schemas';
import { format1Schema, stateSchema, translateParcel } from './format-1/read';
import { rowsSchema } from './format-1/rows';

export const RECORD_LIMIT = 20_000;
export const ENTRY_LIMIT = 500_000;
const DEPTH_LIMIT = 48;

const id = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));

export { id as idSchema };

/** No patch changes what a record is, or whose. */
const values = v.record(v.pipe(field.name, v.notValues(['id', 'kind', 'campaign'])), v.unknown());
const patch = v.pipe(
  v.object({ id, kind: field.name, before: v.nullable(values), after: v.nullable(values) }),
  v.check(({ before, after }) => !!(before ?? after)),
);

/** What every entry that travels has. */
const stamped = { id, device: id, tick: field.whole(1, TICK_LIMIT), at: field.amount(-8.64e15, 8.64e15) };

const playersEntry = v.object({ ...stamped, text: field.note, changes: v.array(patch) });

const gmsEntry = v.object({
  ...playersEntry.entries,
  text: v.string(),
  topic: v.optional(field.name),
  detail: v.optional(v.unknown()),
  faces: v.optional(v.array(v.strictTuple([v.number(), v.number()]))),
  undoes: v.optional(id),
  redoes: v.optional(id),
  about: v.optional(field.name),
  fixed: v.optional(v.literal(true)),
  handedIn: v.optional(v.array(playersEntry)),
  covers: v.optional(versionsSchema),
});

/** A GM's patch as a player gets it. It has the counts' values, and only names the other fields. */
const filteredPatch = v.object({ ...patch.entries, also: v.optional(field.list(field.name, 200)) });
export type FilteredPatch = v.InferOutput<typeof filteredPatch>;

const common = {
  format: field.whole(1, 1e6),
  /** The sender, what it has, and what it takes the receiver to have. */
  device: id,
  has: versionsSchema,
  since: versionsSchema,
  hasPictures: v.optional(pictureKeysSchema),
};

export const picturesSchema = v.optional(
  field.list(v.object({ hash: pictureHash, base64: v.string() }), RECORD_LIMIT),
);

const handOver = v.object({
  ...common,
  type: v.literal('hand-over'),
  table: id,
  player: v.pipe(field.name, v.minLength(1)),
  links: v.pipe(
    field.list(id, 1000),
    v.check((ids) => ids.length > 0),
  ),
  entries: field.list(v.object({ ...stamped, changes: v.array(filteredPatch) }), RECORD_LIMIT),
  /** The present state of what those entries changed, and of all that the player may not have yet. */
  records: field.list(v.looseObject({ id, kind: field.name }), RECORD_LIMIT),
  /** The other records that the player may see. */
  unchanged: field.list(id, RECORD_LIMIT),
  food: v.optional(foodSchema),
  others: v.optional(othersSchema),
  maps: v.optional(mapsSchema),
  mapsDigest: v.optional(field.ref),
  pictures: picturesSchema,
  /** How much of the player's format 1 play the GM has, while that may not be all. */
  format1: v.optional(rowsSchema),
});

const handIn = v.object({
  ...common,
  type: v.literal('hand-in'),
  /** Absent until the player has had a hand-over. */
  table: v.optional(id),
  player: v.pipe(field.name, v.minLength(1)),
  link: id,
  /** One that is `returned` was made on a GM's device, and this GM lacks it. */
  entries: field.list(v.object({ ...playersEntry.entries, returned: v.optional(field.flag) }), RECORD_LIMIT),
  /** The player's copy of the GM's records has no gaps as of `since`. */
  complete: field.flag,
  mapsDigest: v.optional(field.ref),
  /** The player's state in format 1, and the records that its rows could not hold. */
  format1: v.optional(v.object({ ...stateSchema.entries, added: field.list(patch, RECORD_LIMIT) })),
});

const gmParcel = v.object({
  ...common,
  type: v.literal('gm'),
  table: id,
  entries: field.list(gmsEntry, ENTRY_LIMIT),
  pictures: picturesSchema,
});

const schema = v.variant('type', [handOver, handIn, gmParcel]);

export type HandOver = v.InferOutput<typeof handOver>;
export type HandIn = v.InferOutput<typeof handIn> & { pictures?: never };
export type GmParcel = Omit<v.InferOutput<typeof gmParcel>, 'entries'> & { entries: readonly Entry[] };
/** What one device sends another, by any transport. */
export type Parcel = HandOver | HandIn | GmParcel;

export function refuseDamaged(why: string): never {
  return refuse(`This parcel is damaged. ${why}`);
}

function tooDeep(value: unknown, depth = 0): boolean {
  if (!value || typeof value !== 'object') return false;
  return depth > DEPTH_LIMIT || Object.values(value).some((inner) => tooDeep(inner, depth + 1));
}

function parsed<T>(shape: v.GenericSchema<unknown, T>, json: unknown): T {
  const read = v.safeParse(shape, json, { abortEarly: true });
  return read.success ? read.output : refuseDamaged(`Its “${read.issues[0].path?.[0].key}” cannot be read.`);
}

/** Checks the shape of what a transport brought, and keeps only the fields that a parcel has. */
export function readParcel(json: unknown, format: number): Parcel {
  const head = Object(json) as Partial<Parcel>;
  if (typeof head.format !== 'number') refuse('This is not a Rushlight parcel.');
  if (head.format > format)
    refuse('This parcel is from a newer Rushlight. Update this one, then read it again.');
  // The schema would read every entry before counting them.
  const most = head.type === 'gm' ? ENTRY_LIMIT : RECORD_LIMIT;
  if (Array.isArray(head.entries) && head.entries.length > most)
    refuse(`This parcel cannot be read, as it has more than ${grouped(most)} entries.`);
  if (tooDeep(json)) refuseDamaged('It is nested too deeply.');
  const parcel = parsed(schema, head.format === 1 ? translateParcel(parsed(format1Schema, json)) : json);
  const ids = parcel.entries.map((entry) => entry.id);
  if (new Set(ids).size < ids.length) refuseDamaged('It holds something twice.');
  return parcel;
}
