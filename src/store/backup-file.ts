import { refuse } from '../engine/refusal';
import { checkedBackup } from './backup-schema';
import type { CampaignData } from './commit';
import { MIGRATIONS, migrateEntry, migrateRecord } from './format';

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

/** CRC-32 of the text's UTF-8. Not `crypto.subtle`, which plain HTTP lacks. */
export function checksum(text: string): string {
  const bytes = new TextEncoder().encode(text);
  let crc = -1;
  for (let at = 0; at < bytes.length; at++)
    crc = (CRC_TABLE[(crc ^ (bytes[at] as number)) & 255] as number) ^ (crc >>> 8);
  return (~crc >>> 0).toString(16).padStart(8, '0');
}

export function backupText(backup: Backup, format = MIGRATIONS.length + 1): string {
  // Plain ASCII comes through any editor's or messenger's idea of an encoding.
  const body = JSON.stringify(backup).replace(
    /[\u007f-\uffff]/g,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return `Rushlight backup, format ${format}, length ${body.length}, checksum ${checksum(body)}\n${body}\n`;
}

/** Call it with a file's size before reading the file. */
export function refuseOversized(size: number): void {
  if (size > BACKUP_LIMIT)
    refuse(`This is too large for a backup, which holds at most ${BACKUP_MEGABYTES} MB.`);
}

/** The backup in today's format, or a refusal that says what is wrong with it. */
export function readBackup(given: string, migrations = MIGRATIONS): Backup {
  refuseOversized(given.length);
  // Trimming takes a byte order mark too.
  const text = given.trim();
  if (!text) refuse('This is empty, so it is not a Rushlight backup.');
  const format = Number(
    OPENING.exec(text)?.[1] ??
      refuse('This is not a Rushlight backup. Look for a file that ends in .rushlight.txt.'),
  );
  if (format > migrations.length + 1)
    refuse('A newer Rushlight made this backup. Update this one, then try again.');
  const [header, length, sum] = HEADER.exec(text) ?? refuse(text.includes('{') ? ALTERED : CUT_SHORT);
  const body = text
    .slice(header.length)
    .replace(/[\r\n]/g, '')
    .trim();
  if (checksum(body) !== sum) refuse(body.length < Number(length) ? CUT_SHORT : ALTERED);
  const { at, campaigns } = checkedBackup(parsed(body));
  return {
    at,
    campaigns: campaigns.map(({ id, records, entries }) => ({
      id,
      records: records.map((record) => migrateRecord(record, format, migrations)),
      entries: entries.map((entry) => migrateEntry(entry, format, migrations)),
    })),
  };
}

function parsed(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch {
    return refuse(ALTERED);
  }
}
