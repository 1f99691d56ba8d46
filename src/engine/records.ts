import * as v from 'valibot';
import type { Draft } from './draft';
import type { Bounds } from './fields';
import { changedFields } from './patches';
import { refuse } from './refusal';
import { capitalised, fieldName } from './words';

/** What every record has. Ids sort in the order in which their records were made. */
export interface GameRecord {
  readonly id: string;
  readonly kind: string;
  readonly campaign: string;
}

type FieldOf<T> = Extract<keyof T, string>;

/** How far a player is let at a record. */
export type Access = 'see' | 'change';

/** The database has an index for each of these field names. A new scope uses one of them: `owner` suits any. */
export const SCOPE_FIELDS = ['owner', 'party', 'character', 'dungeon', 'chase', 'journey', 'place'] as const;
export type ScopeField = (typeof SCOPE_FIELDS)[number];

/** What a kind declares about itself. `Field` is one of its field names. */
export interface KindRules<T extends GameRecord = GameRecord, Field extends string = string> {
  /** What people call one, and several. */
  noun: [one: string, many: string];
  /** How many a campaign may hold. */
  limit: number;
  /** The fields that name the records that it belongs to, with those records' kinds. It is removed with any of them. */
  owner?: { [F in Field]?: readonly string[] };
  /** The optional fields that name another record, with its kind. A merge or an undo clears one whose record has gone. */
  links?: { [F in Field]?: readonly string[] };
  /** No two records may agree in these fields. Where two devices each made one, the newer stays. */
  onePer?: readonly Field[];
  /** For `onePer`: the newer record, with what is worth keeping of the older. */
  combine?(older: T, newer: T): T;
  /** For `onePer`: the records that it does not bind. */
  mayRepeat?(record: T): boolean;
  /** What it loads with: the record that this field names, or all of its kind when one is asked for. Without this, the start. */
  scope?: (Field & ScopeField) | 'on-demand';
  /** Without this, the whole record is the GM's secret. */
  players?: {
    sees: readonly Field[];
    /** Some of `sees`. */
    changes?: readonly Field[];
    /** Some of `sees`, of which the other players in its party get a summary. */
    othersSee?: readonly Field[];
    /** They may add and remove such records. */
    adds?: true;
    /** It goes from a player to the GM, and is never sent back. */
    handedInOnly?: true;
    /** Stands in on a player's device for each secret field that the schema requires. */
    blanks?: { [F in Field]?: unknown };
    /** This player's access to this record. By default it is their access to its owner. */
    access?(record: T, player: string, records: Records): Access | undefined;
  };
  /** Restores the rules between its own fields. It runs after every write and merge, and leaves a sound record alone. */
  repair?(record: T): T;
  /** The same for rules that involve other records, such as a foe's HP within its group's. It runs after a merge or an undo. */
  repairLinks?(draft: Draft, record: T): void;
  /** Two records that agree in these fields, made on two devices, may be one thing entered twice. */
  sameAs?: readonly Field[];
  /** The game's words for those fields whose names are not. */
  labels?: { [F in Field]?: string };
  /** Where two devices differ, the later value stands and no one is asked. */
  quiet?: true;
  /** `device`: it is never sent to another device. `campaign`: it is. Undo and lists of changes pass over both. */
  bookkeeping?: 'device' | 'campaign';
}

export interface Kind<T extends GameRecord = GameRecord> extends KindRules<T> {
  /** Stored in each record, so never renamed. */
  name: string;
  schema: v.GenericSchema<unknown, T>;
  /** The fields made with `field.count`. An optional one that is absent counts as 0. */
  counts: Record<string, Bounds>;
}

/** A kind with one record a campaign, which reads as `initial` until it is first changed. */
export interface SingletonKind<T extends GameRecord = GameRecord> extends Kind<T> {
  initial: T;
}

export type RecordOf<K> = K extends Kind<infer T> ? T : never;
export type Fields<T> = Omit<T, keyof GameRecord>;
type Shaped<E extends v.ObjectEntries> = GameRecord & Readonly<v.InferOutput<v.ObjectSchema<E, undefined>>>;

type Declared<E extends v.ObjectEntries> = Partial<KindRules<Shaped<E>, FieldOf<E>>>;

const defined = new Map<string, Kind>();

/** The kinds whose code has loaded. `Records.kinds` has them all. */
export const definedKinds: ReadonlyMap<string, Kind> = defined;

/** Schemas only check: a record is stored and read as it is, so they take no defaults or transforms. */
export function defineKind<E extends v.ObjectEntries>(
  name: string,
  entries: E,
  rules: NoInfer<Declared<E>> = {},
): Kind<Shaped<E>> {
  const counts: Kind['counts'] = {};
  for (const [key, entry] of Object.entries(entries)) {
    const field = 'wrapped' in entry ? (entry.wrapped as object) : entry;
    if ('bounds' in field) counts[key] = field.bounds as Bounds;
  }
  const schema = v.object(
    { ...entries, id: v.string(), kind: v.literal(name), campaign: v.string() },
    'is missing',
  );
  const kind = { noun: [name, `${name}s`], limit: 20_000, ...rules, name, schema, counts } as object as Kind;
  defined.set(name, kind);
  return kind as Kind<Shaped<E>>;
}

export function defineSingleton<E extends v.ObjectEntries>(
  name: string,
  entries: E,
  initial: NoInfer<Fields<Shaped<E>>>,
  noun = name,
  rules: NoInfer<Declared<E>> = {},
): SingletonKind<Shaped<E>> {
  return Object.assign(defineKind(name, entries, { ...rules, noun: [noun, noun], limit: 1 }), {
    initial: { ...initial, id: name, kind: name, campaign: '' } as Shaped<E>,
  });
}

/** Whether a value fits one field of a kind. */
export function fitsField(kind: Kind, field: string, value: unknown): boolean {
  const { entries } = kind.schema as object as { entries: v.ObjectEntries };
  return Object.hasOwn(entries, field) && v.is(entries[field] as v.GenericSchema, value);
}

// A record never changes, so one that an action has checked need not be checked again to be shown.
const passed = new WeakMap<object, Kind>();

function soundWhereChanged(kind: Kind, before: GameRecord, after: object): boolean {
  return changedFields(before, after).every((field) => fitsField(kind, field, after[field as never]));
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

/** Thrown by a read that has to wait. Whoever began the work starts it again once `loaded` settles. */
export class NotLoaded extends Error {
  constructor(readonly loaded: Promise<unknown>) {
    super('Still loading');
  }
}

/** One campaign's records, to read. */
export abstract class Records {
  /** Whatever its kind, and not checked against a schema. */
  abstract stored(id: string): GameRecord | undefined;
  /** Oldest first. */
  abstract all<T extends GameRecord>(kind: Kind<T>): readonly T[];
  abstract find<T extends GameRecord>(kind: Kind<T>, id: string | undefined): T | undefined;
  /** Those of a kind whose schema may not have loaded, in any order. */
  abstract unchecked(kind: string): readonly GameRecord[];

  /** Every kind, by name. */
  kinds(): ReadonlyMap<string, Kind> {
    return definedKinds;
  }

  /** Whether this many more would be within the kind's limit. */
  hasRoom(kind: Kind, more: number): boolean {
    return this.unchecked(kind.name).length + more <= kind.limit;
  }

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
