import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { refuse } from '../../../../engine';

const BYTE_LIMIT = 5 * 1024 * 1024;
/** Just past the limit, so that a huge file is refused without all of it being loaded. */
export const READ_LIMIT = BYTE_LIMIT + 1;

/** The text of a file however it was saved, with `\n` for every line ending. */
export function decodeText(input: Uint8Array | string, name = 'That'): string {
  const bytes =
    typeof input === 'string' && input.length <= BYTE_LIMIT ? new TextEncoder().encode(input) : input;
  if (bytes.length > BYTE_LIMIT) refuse(`${name} is larger than 5 MB. Split it into smaller files.`);
  // Text copied from a terminal may hold colour codes.
  const text = (typeof input === 'string' ? input : legacyHookDecode(input, unmarkedEncoding(input)))
    .split('\x1b')
    .map((part, at) => (at ? part.replace(/^\[[\d;]*m/, '') : part))
    .join('');
  const start = text.slice(0, 2000);
  if (start.startsWith('%PDF-')) refuse(`${name} is a PDF. Copy the table out of it, and paste it here.`);
  const controls = [...start].filter(
    (character) => character < '\t' || (character > '\r' && character < ' '),
  ).length;
  if (controls > (start.includes('\0') ? 1 : 4 + start.length / 20))
    refuse(`${name} is not text. Save it as CSV or plain text, or copy the table and paste it here.`);
  return text
    .replace(/\0|\ufeff|\u200b/g, '')
    .replace(/\r*\n|[\v\f\x85\u2028\u2029]|\r+/g, (end) =>
      end.endsWith('\r') ? '\n'.repeat(end.length) : '\n',
    );
}

/** The encoding to use if a file has no byte-order mark. */
function unmarkedEncoding(bytes: Uint8Array): string {
  // UTF-16 shows by the zero half of its plain letters.
  const start = bytes.subarray(0, 2000);
  const zeroBalance = start.reduce((total, byte, at) => total + (byte ? 0 : at % 2 ? 1 : -1), 0);
  if (Math.abs(zeroBalance) > 0.08 * start.length) return zeroBalance > 0 ? 'utf-16le' : 'utf-16be';
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return 'utf-8';
  } catch {
    return 'windows-1252';
  }
}
