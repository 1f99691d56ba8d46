import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { refuse } from '../../../../engine';

const SAVE_AGAIN =
  'Save it as plain text or CSV in UTF-8 (a spreadsheet calls that “CSV UTF-8”), or copy the table and paste it here.';
const BYTE_LIMIT = 5 * 1024 * 1024;
/** Just past the limit, so that a huge file is refused without all of it being loaded. */
export const READ_LIMIT = BYTE_LIMIT + 1;

/** The text of a file in UTF-8, or in UTF-16 with a byte-order mark, with `\n` for every line ending. */
export function decodeText(input: Uint8Array | string, name = 'That'): string {
  const bytes =
    typeof input === 'string' && input.length <= BYTE_LIMIT ? new TextEncoder().encode(input) : input;
  if (bytes.length > BYTE_LIMIT) refuse(`${name} is larger than 5 MB. Split it into smaller files.`);
  // Text copied from a terminal may hold colour codes.
  const text = (typeof input === 'string' ? input : legacyHookDecode(input))
    .split('\x1b')
    .map((part, at) => (at ? part.replace(/^\[[\d;]*m/, '') : part))
    .join('');
  const start = text.slice(0, 2000);
  if (start.startsWith('%PDF-')) refuse(`${name} is a PDF. Copy the table out of it, and paste it here.`);
  const controls = [...start].filter(
    (character) => character < '\t' || (character > '\r' && character < ' '),
  ).length;
  if (controls > (start.includes('\0') ? 1 : 4 + start.length / 20))
    refuse(`${name} is not text, or is UTF-16 with no byte-order mark. ${SAVE_AGAIN}`);
  const tidy = text
    .replace(/\0|\ufeff|\u200b/g, '')
    .replace(/\r*\n|[\v\f\x85\u2028\u2029]|\r+/g, (end) =>
      end.endsWith('\r') ? '\n'.repeat(end.length) : '\n',
    );
  // The decoder puts U+FFFD for bytes that it cannot read.
  const unread = typeof input === 'string' ? -1 : tidy.indexOf('\ufffd');
  if (unread < 0) return tidy;
  const line = tidy.slice(0, unread).split('\n').length;
  return refuse(`${name} is not in UTF-8: line ${line} has a character that cannot be read. ${SAVE_AGAIN}`);
}
