import * as v from 'valibot';
import { changedFields } from './changes';
import type { Bounds } from './fields';
import { refuse } from './refusal';
import { capitalised, fieldName } from './words';

/** What every record has. Ids sort in the order in which their records were made. */
export interface GameRecord {
  readonly id: string;
  readonly kind: string;
  readonly campaign: string;
}

export interface Kind<T extends GameRecord = GameRecord> {
  /** Stored in each record, so never renamed. */
  name: string;
  /** What people call one, and several. */
  noun: [one: string, many: string];
  schema: v.GenericSchema<unknown, T>;
  counts: Record<string, Bounds>;
  /** How many a campaign may hold. */
  limit: number;
}

/** A kind with one record a campaign, which reads as `initial` until it is first changed. */
export interface SingletonKind<T extends GameRecord = GameRecord> extends Kind<T> {
  initial: T;
}

export type RecordOf<K> = K extends Kind<infer T> ? T : never;
export type Fields<T> = Omit<T, keyof GameRecord>;
type Shaped<E extends v.ObjectEntries> = GameRecord & Readonly<v.InferOutput<v.ObjectSchema<E, undefined>>>;

/** Schemas only check: a record is stored and read as it is, so they take no defaults or transforms. */
export function defineKind<E extends v.ObjectEntries>(
  name: string,
  entries: E,
  { noun = [name, `${name}s`], limit = 20_000 }: Partial<Pick<Kind, 'noun' | 'limit'>> = {},
): Kind<Shaped<E>> {
  const counts: Kind['counts'] = {};
  for (const [key, field] of Object.entries(entries))
    if ('bounds' in field) counts[key] = field.bounds as Bounds;
  const schema = v.object(
    { ...entries, id: v.string(), kind: v.literal(name), campaign: v.string() },
    'is missing',
  );
  return { name, noun, schema: schema as never, counts, limit };
}

export function defineSingleton<E extends v.ObjectEntries>(
  name: string,
  entries: E,
  initial: NoInfer<Fields<Shaped<E>>>,
  noun = name,
): SingletonKind<Shaped<E>> {
  return {
    ...defineKind(name, entries, { noun: [noun, noun], limit: 1 }),
    initial: { ...initial, id: name, kind: name, campaign: '' } as Shaped<E>,
  };
}

// A record never changes, so one that an action has checked need not be checked again to be shown.
const passed = new WeakMap<object, Kind>();

function soundWhereChanged(kind: Kind, before: GameRecord, after: object): boolean {
  const { entries } = kind.schema as object as { entries: v.ObjectEntries };
  return changedFields(before, after).every(
    (field) =>
      Object.hasOwn(entries, field) && v.is(entries[field] as v.GenericSchema, after[field as never]),
  );
}

/** The first thing wrong with a record, as a sentence. What it was `before` a change may save looking at it all. */
export function validationError(kind: Kind, record: unknown, before?: GameRecord | null): string | undefined {
  if (passed.get(record as object) === kind) return undefined;
  if (before && passed.get(before) === kind && soundWhereChanged(kind, before, record as object))
    return void passed.set(record as object, kind);
  const issue = v.safeParse(kind.schema, record, { abortEarly: true }).issues?.[0];
  if (!issue) return void passed.set(record as object, kind);
  const key = issue.path?.findLast((step) => typeof step.key === 'string')?.key;
  const fault = issue.message.startsWith('Invalid') ? 'has a value that it cannot take' : issue.message;
  return `${capitalised(key ? fieldName(String(key)) : kind.noun[0])} ${fault}.`;
}

/** One campaign's records, to read. */
export abstract class Records {
  /** Oldest first. */
  abstract all<T extends GameRecord>(kind: Kind<T>): readonly T[];
  abstract find<T extends GameRecord>(kind: Kind<T>, id: string | undefined): T | undefined;
  /** Those of a kind whose schema may not have loaded, in any order. */
  abstract unchecked(kind: string): readonly GameRecord[];

  uncheckedWhere(kind: string, field: string, value: unknown): readonly GameRecord[] {
    return this.unchecked(kind).filter((record) => record[field as keyof GameRecord] === value);
  }

  get<T extends GameRecord>(kind: Kind<T>, id: string): T {
    return this.find(kind, id) ?? refuse(`That ${kind.noun[0]} is no longer here.`);
  }

  one<T extends GameRecord>(single: SingletonKind<T>): T {
    return this.find(single, single.name) ?? single.initial;
  }

  where<T extends GameRecord, K extends keyof T>(kind: Kind<T>, field: K, value: T[K]): T[] {
    return this.all(kind).filter((record) => record[field] === value);
  }
}

export function byId(a: GameRecord, b: GameRecord): number {
  return a.id < b.id ? -1 : a.id > b.id ? 1 : 0;
}
