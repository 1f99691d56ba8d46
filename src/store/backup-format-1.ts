import * as v from 'valibot';
import { type GameRecord, JsonGauge } from '../engine';
import {
  BACKUP,
  type Backup,
  checkCampaigns,
  id,
  moment,
  pair,
  record,
  refuseDamaged,
  refuseUnreadable,
} from './backup-schema';
import { checksum } from './checksum';
import { batches, paced, type Report } from './job';
import { migrateCampaign } from './migrations/migrate';
import { parseJson, refuseAltered, refuseCutShort, refuseExcess, without } from './packed-text';

// A format 1 backup is a header and one line of JSON in ASCII. Its entries hold whole records.

/** A mail may put a greeting above it, and the same marks of quotation before each line. */
const HEADER = /((?:> ?){0,20})Rushlight backup, format 1, length (\d+), checksum ([0-9a-f]{8})/;
const SLICE = 1_000_000;

const entry = v.object({
  id,
  campaign: id,
  device: v.string(),
  at: moment,
  text: v.string(),
  topic: v.optional(v.string()),
  changes: v.array(
    v.object({
      id,
      before: v.nullable(record),
      after: v.nullable(record),
      counts: v.optional(v.record(v.string(), pair)),
    }),
  ),
  faces: v.array(pair),
  undoes: v.optional(id),
  redoes: v.optional(id),
  fixed: v.optional(v.literal(true)),
  undone: v.optional(v.boolean()),
});

const backup = v.object({
  at: moment,
  campaigns: v.array(v.object({ id, records: v.array(record), entries: v.array(v.unknown()) })),
});

interface Format1Backup {
  at: number;
  campaigns: { id: string; records: GameRecord[]; entries: v.InferOutput<typeof entry>[] }[];
}

function checkEntry(line: unknown, campaign: string): void {
  if (!v.is(entry, line)) refuseUnreadable('entries');
  if (line.campaign !== campaign) refuseDamaged('it mixes up two campaigns');
  for (const change of line.changes) {
    const sides = [change.before, change.after].filter((side) => side !== null);
    if (sides.length === 0 || sides.some((side) => side.campaign !== campaign || side.id !== change.id))
      refuseDamaged('a journal line does not match its records');
  }
}

export async function readFormat1Backup(text: string, report?: Report): Promise<Backup> {
  const pace = paced(report);
  const found = HEADER.exec(text) ?? (text.includes('{') ? refuseAltered : refuseCutShort)(BACKUP);
  const [header, quote, length, stated] = found;
  const quoted = text.slice(found.index + header.length);
  const body = without(quote ? quoted.replaceAll(`\n${quote}`, '') : quoted, /[\r\n]+/)
    .trim()
    .slice(0, Number(length));
  const gauge = new JsonGauge(BACKUP.megabytes);
  let crc = '0';
  for (let from = 0; from < body.length; from += SLICE) {
    const slice = body.slice(from, from + SLICE);
    crc = checksum(slice, crc);
    gauge.add(new TextEncoder().encode(slice));
    await pace((0.4 * from) / body.length);
  }
  if (crc !== stated) (body.length < Number(length) ? refuseCutShort : refuseAltered)(BACKUP);
  refuseExcess(BACKUP, gauge);

  const data = parseJson(BACKUP, body);
  const issue = v.safeParse(backup, data, { abortEarly: true }).issues?.[0];
  if (issue) refuseUnreadable(issue.path?.[2]?.key);
  const { at, campaigns } = data as Format1Backup;
  for (const [place, campaign] of campaigns.entries()) {
    for (const [lines, done] of batches(campaign.entries)) {
      for (const line of lines) checkEntry(line, campaign.id);
      await pace(0.6 + (0.3 * (place + done)) / campaigns.length);
    }
  }
  checkCampaigns(campaigns);
  return { at, campaigns: campaigns.map((campaign) => migrateCampaign(campaign, 1)) };
}
