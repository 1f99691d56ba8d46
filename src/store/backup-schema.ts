import * as v from 'valibot';
import { refuse } from '../engine';
import type { Backup } from './backup-file';
import type { CampaignData } from './commit';
import { batches, type Job } from './job';

const id = v.pipe(v.string(), v.nonEmpty(), v.maxLength(200));
// The range of a Date.
const moment = v.pipe(v.number(), v.minValue(-8.64e15), v.maxValue(8.64e15));
const pair = v.strictTuple([v.number(), v.number()]);

// Only what the database files it under. Its own schema judges a record when it is read, and sets a bad one aside.
const record = v.object({ id, campaign: id });

const entry = v.object({
  id,
  tick: v.number(),
  device: v.string(),
  at: moment,
  text: v.string(),
  topic: v.optional(v.string()),
  changes: v.array(
    v.object({ id, kind: v.string(), before: v.nullable(v.object({})), after: v.nullable(v.object({})) }),
  ),
  faces: v.optional(v.array(pair)),
  undoes: v.optional(id),
  redoes: v.optional(id),
  fixed: v.optional(v.literal(true)),
});

const backup = v.object({
  at: moment,
  campaigns: v.array(v.object({ id, records: v.array(record), entries: v.array(v.unknown()) })),
});

const MOST_CAMPAIGNS = 1000;

function damaged(why: string): never {
  return refuse(`This backup is damaged: ${why}.`);
}

/** Refuses anything that the database, the journal or Undo could not work with. */
export function* checkedBackup(data: unknown): Job<Backup> {
  const issue = v.safeParse(backup, data, { abortEarly: true }).issues?.[0];
  if (issue) {
    const part = issue.path?.[2]?.key;
    damaged(
      `${part === 'entries' ? 'a journal line' : part === 'records' ? 'a record' : 'its list of campaigns'} cannot be read`,
    );
  }
  const { campaigns } = data as Backup;
  if (campaigns.length === 0) refuse('This backup holds no campaign.');
  if (campaigns.length > MOST_CAMPAIGNS) refuse('A backup can hold at most 1,000 campaigns.');
  if (repeats(campaigns)) damaged('it holds a campaign twice');
  for (const [place, campaign] of campaigns.entries()) {
    for (const [lines, done] of batches(campaign.entries)) {
      if (!lines.every((line) => v.is(entry, line))) damaged('a journal line cannot be read');
      yield (place + done) / campaigns.length;
    }
    checkCampaign(campaign);
  }
  return data as Backup;
}

function checkCampaign({ id, records, entries }: CampaignData): void {
  if (!records.some((held) => held.id === 'campaign')) damaged('a campaign has lost its name');
  if (repeats(records)) damaged('it holds a record twice');
  if (repeats(entries)) damaged('it holds a journal line twice');
  const strays = ({ campaign }: { campaign: string }): boolean => campaign !== id;
  if (records.some(strays)) damaged('it mixes up two campaigns');
}

function repeats(things: readonly { id: string }[]): boolean {
  return new Set(things.map((thing) => thing.id)).size < things.length;
}
