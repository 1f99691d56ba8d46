import { refuse, sum } from '../engine';
import { checkedBackup } from './backup-schema';
import type { CampaignData } from './commit';
import { FORMAT } from './format';
import { batches, finished, type Job, stage } from './job';

export interface Backup {
  /** When it was made. */
  at: number;
  /** The one that was open comes first. */
  campaigns: CampaignData[];
}

export const BACKUP_MEGABYTES = 250;
export const BACKUP_LIMIT = BACKUP_MEGABYTES * 1_000_000;

const OPENING = /^Rushlight backup, format (\d+)\b/;
const HEADER = /^Rushlight backup, format [1-9]\d*, length (\d+), checksum ([0-9a-f]{8})/;
const CUT_SHORT = 'This backup is cut short: part of it is missing. Copy or send the whole of it again.';
const ALTERED = 'This backup is damaged: it has changed since it was made. Try another copy.';

const CRC_TABLE = Uint32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

const SLICE = 1_000_000;

/** CRC-32 of the text's UTF-8, going on from that of the text before it. Not `crypto.subtle`, which plain HTTP lacks. */
export function checksum(text: string, before = '0'): string {
  const bytes = new TextEncoder().encode(text);
  let crc = ~Number.parseInt(before, 16);
  for (let at = 0; at < bytes.length; at++)
    crc = (CRC_TABLE[(crc ^ (bytes[at] as number)) & 255] as number) ^ (crc >>> 8);
  return (~crc >>> 0).toString(16).padStart(8, '0');
}

/** The file's text in pieces, so that years of play need no one string. */
export function* writingBackup({ at, campaigns }: Backup, format = FORMAT): Job<string[]> {
  const pieces: string[] = [];
  let [length, crc, written] = [0, '0', 0];
  const total = sum(campaigns.map(({ records, entries }) => records.length + entries.length));
  const write = (json: string): void => {
    // Plain ASCII comes through any editor's or messenger's idea of an encoding.
    const piece = json.replace(
      /[\u007f-\uffff]/g,
      (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
    pieces.push(piece);
    length += piece.length;
    crc = checksum(piece, crc);
  };
  write(`{"at":${at},"campaigns":[`);
  for (const [place, campaign] of campaigns.entries()) {
    write(`${place > 0 ? ',' : ''}{"id":${JSON.stringify(campaign.id)}`);
    for (const list of ['records', 'entries'] as const) {
      let comma = '';
      write(`,"${list}":[`);
      for (const [batch] of batches<unknown>(campaign[list])) {
        write(comma + JSON.stringify(batch).slice(1, -1));
        comma = ',';
        written += batch.length;
        yield written / total;
      }
      write(']');
    }
    write('}');
  }
  write(']}');
  return [`Rushlight backup, format ${format}, length ${length}, checksum ${crc}\n`, ...pieces, '\n'];
}

export function backupText(backup: Backup, format?: number): string {
  return finished(writingBackup(backup, format)).join('');
}

/** Call it with a file's size before reading the file. */
export function refuseOversized(size: number): void {
  if (size > BACKUP_LIMIT)
    refuse(`This is too large for a backup, which holds at most ${BACKUP_MEGABYTES} MB.`);
}

/** The backup in today's format, or a refusal that says what is wrong with it. */
export function* readingBackup(given: string): Job<Backup> {
  refuseOversized(given.length);
  // Trimming takes a byte order mark too.
  const text = given.trim();
  if (!text) refuse('This is empty, so it is not a Rushlight backup.');
  const format = Number(
    OPENING.exec(text)?.[1] ??
      refuse('This is not a Rushlight backup. Look for a file that ends in .rushlight.txt.'),
  );
  if (format > FORMAT) refuse('A newer Rushlight made this backup. Update this one, then try again.');
  const [header, length, stated] = HEADER.exec(text) ?? refuse(text.includes('{') ? ALTERED : CUT_SHORT);
  const body = text
    .slice(header.length)
    .replace(/[\r\n]/g, '')
    .trim();
  let crc = '0';
  for (let [from, to] = [0, 0]; from < body.length; from = to) {
    // The two halves of a letter stay together.
    to = from + SLICE + Number(/[\udc00-\udfff]/.test(body.charAt(from + SLICE)));
    crc = checksum(body.slice(from, to), crc);
    yield (0.4 * from) / body.length;
  }
  if (crc !== stated) refuse(body.length < Number(length) ? CUT_SHORT : ALTERED);
  return yield* stage(checkedBackup(parsed(body)), 0.6, 1);
}

function parsed(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch {
    return refuse(ALTERED);
  }
}
