import { type CampaignData, sum } from '../engine';
import {
  BACKUP,
  type Backup,
  checkCampaignLimit,
  checkCampaigns,
  checkedLine,
  refuseUnreadable,
} from './backup-schema';
import { toBase64 } from './base64';
import { BATCH, batches, paced, type Report } from './job';
import { PREAMBLE, packText, parseJson, refuseTooLarge, unpackText } from './packed-text';
import type { Bytes } from './pictures/bytes';
import { checkedPicture } from './pictures/encoded';
import { readPicture } from './pictures/storage';

export const BACKUP_MEGABYTES = BACKUP.megabytes;
/** In bytes, of the file and of what it inflates to. */
export const BACKUP_LIMIT = BACKUP_MEGABYTES * 1_000_000;

const FORMAT_1 = /Rushlight backup, format 1\b/;
/** Mail breaks longer lines, and may mark the breaks. */
const MAIL_LINE = /.{1,64}/g;

/** A line of JSON for each batch and picture, so that years of play need no one string. Notes the pictures that are `unread`. */
async function* linesOf(
  { at, campaigns }: Backup,
  unread: string[],
  report?: Report,
): AsyncGenerator<string> {
  const line = (value: object): string => `${JSON.stringify(value)}\n`;
  const pace = paced(report);
  const total = sum(
    campaigns.map(
      ({ records, entries, pictures = [] }) => records.length + entries.length + pictures.length * BATCH,
    ),
  );
  const hashes = new Set<string>();
  let written = 0;
  yield line({ at });
  for (const campaign of campaigns) {
    yield line({ campaign: campaign.id });
    for (const list of ['records', 'entries'] as const) {
      for (const [batch] of batches<unknown>(campaign[list])) {
        yield line({ [list]: batch });
        written += batch.length;
        await pace(written / total);
      }
    }
    for (const { hash, bytes: given } of campaign.pictures ?? []) {
      const isFirst = !hashes.has(hash);
      hashes.add(hash);
      const bytes = isFirst ? (given ?? (await readPicture(hash).catch(() => undefined))) : undefined;
      if (isFirst && !bytes) unread.push(hash);
      yield line({ picture: { hash, base64: bytes && toBase64(bytes) } });
      written += BATCH;
      await pace(written / total);
    }
  }
}

/** The file's text in pieces, whether it is small enough to be read again, and how many pictures storage did not give. */
export async function writeBackup(
  backup: Backup,
  report?: Report,
): Promise<{ pieces: string[]; restorable: boolean; unreadPictures: number }> {
  const unread: string[] = [];
  const { header, body, gauge } = await packText(BACKUP, linesOf(backup, unread, report));
  return {
    pieces: [header, ...body.map((letters) => letters.replace(MAIL_LINE, '$&\n'))],
    restorable: !gauge.excess,
    unreadPictures: unread.length,
  };
}

export async function backupText(backup: Backup): Promise<string> {
  return (await writeBackup(backup)).pieces.join('');
}

/** Call it with a file's size before reading the file. */
export function refuseOversized(size: number): void {
  if (size > BACKUP_LIMIT) refuseTooLarge(BACKUP);
}

async function* linesIn(text: string, report?: Report): AsyncGenerator<string> {
  const pace = paced(report);
  let unfinished = '';
  for await (const [piece, done] of unpackText(BACKUP, text)) {
    const lines = piece.split('\n');
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() as string;
    for (const line of lines) yield line;
    await pace(done);
  }
  if (unfinished) yield unfinished;
}

/** The backup in today's format, or a refusal that says what is wrong with it. */
export async function readBackup(text: string, report?: Report): Promise<Backup> {
  refuseOversized(text.length);
  if (FORMAT_1.test(text.slice(0, PREAMBLE)))
    return (await import('./backup-format-1')).readFormat1Backup(text, report);
  let at: number | undefined;
  const campaigns: CampaignData[] = [];
  const sound = new Map<string, Bytes>();
  const current = (): CampaignData => campaigns.at(-1) ?? refuseUnreadable('campaigns');
  for await (const json of linesIn(text, report)) {
    const line = checkedLine(parseJson(BACKUP, json));
    at ??= line.at;
    if (line.campaign) campaigns.push({ id: line.campaign, records: [], entries: [] });
    checkCampaignLimit(campaigns.length);
    for (const record of line.records ?? []) current().records.push(record);
    for (const entry of line.entries ?? []) current().entries.push(entry);
    if (line.picture) {
      const { hash, base64 } = line.picture;
      // A damaged picture is left out, as it must not cost the campaign.
      const file = base64 && (await checkedPicture({ hash, base64 }));
      if (file) sound.set(hash, file.bytes);
      const campaign = current();
      campaign.pictures ??= [];
      campaign.pictures.push({ hash, bytes: sound.get(hash) });
    }
  }
  checkCampaigns(campaigns);
  return { at: at ?? refuseUnreadable('campaigns'), campaigns };
}
