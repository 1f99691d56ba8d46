import { sum } from '../engine';
import { BACKUP, type Backup, checkCampaigns, checkedLine, refuseUnreadable } from './backup-schema';
import type { CampaignData } from './commit';
import { batches, paced, type Report } from './job';
import { PREAMBLE, packText, parseJson, refuseTooLarge, unpackText } from './packed-text';

export const BACKUP_MEGABYTES = BACKUP.megabytes;
/** In bytes, of the file and of what it inflates to. */
export const BACKUP_LIMIT = BACKUP_MEGABYTES * 1_000_000;

const FORMAT_1 = /Rushlight backup, format 1\b/;
/** Mail breaks longer lines, and may mark the breaks. */
const MAIL_LINE = /.{1,64}/g;

/** A line of JSON for each batch, so that years of play need no one string. */
async function* linesOf({ at, campaigns }: Backup, report?: Report): AsyncGenerator<string> {
  const line = (value: object): string => `${JSON.stringify(value)}\n`;
  const pace = paced(report);
  const total = sum(campaigns.map(({ records, entries }) => records.length + entries.length));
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
  }
}

/** The file's text in pieces, and whether it is small enough to be read again. */
export async function writeBackup(
  backup: Backup,
  report?: Report,
): Promise<{ pieces: string[]; restorable: boolean }> {
  const { header, body, size } = await packText(BACKUP, linesOf(backup, report));
  return {
    pieces: [header, ...body.map((letters) => letters.replace(MAIL_LINE, '$&\n'))],
    restorable: size <= BACKUP_LIMIT,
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
  const current = (): CampaignData => campaigns.at(-1) ?? refuseUnreadable('campaigns');
  for await (const json of linesIn(text, report)) {
    const line = checkedLine(parseJson(BACKUP, json));
    at ??= line.at;
    if (line.campaign) campaigns.push({ id: line.campaign, records: [], entries: [] });
    for (const record of line.records ?? []) current().records.push(record);
    for (const entry of line.entries ?? []) current().entries.push(entry);
  }
  checkCampaigns(campaigns);
  return { at: at ?? refuseUnreadable('campaigns'), campaigns };
}
