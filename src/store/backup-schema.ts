import * as v from 'valibot';
import { type CampaignData, type Entry, type GameRecord, pictureHash, refuse } from '../engine';
import type { Packing } from './packed-text';

export interface Backup {
  /** When it was made. */
  at: number;
  /** The one that was open comes first. */
  campaigns: CampaignData[];
}

export const BACKUP: Packing = {
  noun: 'backup',
  megabytes: 250,
  advice: {
    other: 'Receive it from Share.',
    foreign: 'Look for a file that ends in .rushlight.txt.',
    damaged: 'Try another copy.',
  },
};

const MOST_CAMPAIGNS = 1000;

export const id = v.pipe(v.string(), v.nonEmpty(), v.maxLength(200));
// The range of a Date.
export const moment = v.pipe(v.number(), v.minValue(-8.64e15), v.maxValue(8.64e15));
export const pair = v.strictTuple([v.number(), v.number()]);
const tick = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

// Only what the database files it under. Its own schema judges a record when it is read, and sets a bad one aside.
export const record = v.object({ id, campaign: id });

const values = v.nullable(v.object({}));
const patches = v.array(v.object({ id, kind: v.string(), before: values, after: values }));

/** An entry, with the schemas of those that it may hold. */
function entryWith(received: v.GenericSchema, handedIn: v.GenericSchema): v.GenericSchema {
  return v.object({
    id,
    tick,
    device: v.string(),
    at: moment,
    text: v.string(),
    topic: v.optional(v.string()),
    about: v.optional(v.string()),
    changes: patches,
    merged: v.optional(patches),
    faces: v.optional(v.array(pair)),
    undoes: v.optional(id),
    redoes: v.optional(id),
    fixed: v.optional(v.literal(true)),
    covers: v.optional(v.record(v.string(), tick)),
    received: v.optional(v.array(received)),
    handedIn: v.optional(v.array(handedIn)),
  });
}

const playersEntry = entryWith(v.never(), v.never());
const entry = entryWith(entryWith(v.never(), playersEntry), playersEntry);

const line = v.partial(
  v.object({
    at: moment,
    campaign: id,
    records: v.array(record),
    entries: v.array(entry),
    picture: v.object({ hash: pictureHash, base64: v.optional(v.string()) }),
  }),
);

/** One line of the inflated text. Records, entries and pictures belong to the campaign that was named last. */
interface Line {
  at?: number;
  campaign?: string;
  records?: GameRecord[];
  entries?: Entry[];
  /** Its bytes are left out if an earlier campaign has it too. */
  picture?: { hash: string; base64?: string };
}

export function refuseDamaged(why: string): never {
  return refuse(`This backup is damaged: ${why}.`);
}

/** Takes the name of the list that cannot be read. */
export function refuseUnreadable(part: unknown): never {
  const parts: Record<string, string> = {
    entries: 'a journal line',
    records: 'a record',
    picture: 'a picture',
  };
  const what = parts[String(part)] ?? 'its list of campaigns';
  return refuseDamaged(`${what} cannot be read`);
}

/** Refuses anything that the database, the journal or Undo could not work with. */
export function checkedLine(data: unknown): Line {
  const issue = v.safeParse(line, data, { abortEarly: true }).issues?.[0];
  if (issue) refuseUnreadable(issue.path?.[0].key);
  const checked = data as Line;
  if (checked.entries?.some(({ changes }) => changes.some(({ before, after }) => !before && !after)))
    refuseDamaged('a journal line does not match its records');
  return checked;
}

export function checkCampaignLimit(count: number): void {
  if (count > MOST_CAMPAIGNS) refuse('A backup can hold at most 1,000 campaigns.');
}

export function checkCampaigns(
  campaigns: readonly { id: string; records: readonly GameRecord[]; entries: readonly { id: string }[] }[],
): void {
  if (campaigns.length === 0) refuse('This backup holds no campaign.');
  checkCampaignLimit(campaigns.length);
  if (repeats(campaigns)) refuseDamaged('it holds a campaign twice');
  for (const { id, records, entries } of campaigns) {
    if (!records.some((held) => held.id === 'campaign')) refuseDamaged('a campaign has lost its name');
    if (repeats(records)) refuseDamaged('it holds a record twice');
    if (repeats(entries)) refuseDamaged('it holds a journal line twice');
    if (records.some(({ campaign }) => campaign !== id)) refuseDamaged('it mixes up two campaigns');
  }
}

function repeats(things: readonly { id: string }[]): boolean {
  return new Set(things.map((thing) => thing.id)).size < things.length;
}
