import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { refuse } from '../../../../engine';
import { checkLineLimit, FILE_MEGABYTES } from './limits';

const SAVE_AGAIN =
  'Save it as plain text or CSV in UTF-8 (a spreadsheet calls that “CSV UTF-8”), or copy the table and paste it here.';
const BYTE_LIMIT = FILE_MEGABYTES * 1024 * 1024;
/** Just past the limit, so that a huge file is refused without all of it being loaded. */
export const READ_LIMIT = BYTE_LIMIT + 1;

// biome-ignore lint/suspicious/noControlCharactersInRegex: text copied from a terminal may hold colour codes.
const COLOUR_CODE = /\x1b(?:\[[\d;]*m)?/g;

/** Without the empty rows, up to a million, that a spreadsheet may write below a table. */
function withoutEmptyEnd(text: string): string {
  let end = text.length;
  while (end > 0 && ',;\t \r\n'.includes(text.charAt(end - 1))) end--;
  const lineEnd = text.indexOf('\n', end);
  return lineEnd < 0 ? text : text.slice(0, lineEnd + 1);
}

/** The text of a file in UTF-8, or in UTF-16 with a byte-order mark, with `\n` for every line ending. */
export function decodeText(input: Uint8Array | string, name = 'That'): string {
  const bytes =
    typeof input === 'string' && input.length <= BYTE_LIMIT ? new TextEncoder().encode(input) : input;
  if (bytes.length > BYTE_LIMIT)
    refuse(`${name} is larger than ${FILE_MEGABYTES} MB. Split it into smaller files.`);
  const text = (typeof input === 'string' ? input : legacyHookDecode(input)).replace(COLOUR_CODE, '');
  const start = text.slice(0, 2000);
  if (start.startsWith('%PDF-')) refuse(`${name} is a PDF. Copy the table out of it, and paste it here.`);
  const controls = [...start].filter(
    (character) => character < '\t' || (character > '\r' && character < ' '),
  ).length;
  if (controls > (start.includes('\0') ? 1 : 4 + start.length / 20))
    refuse(`${name} is not text, or is UTF-16 with no byte-order mark. ${SAVE_AGAIN}`);
  const visible = withoutEmptyEnd(text.replace(/\0|\ufeff|\u200b/g, ''));
  checkLineLimit(visible, name);
  const tidy = visible.replace(/\r*\n|[\v\f\x85\u2028\u2029]|\r+/g, (end) =>
    end.endsWith('\r') ? '\n'.repeat(end.length) : '\n',
  );
  // The decoder puts U+FFFD for bytes that it cannot read.
  const unread = typeof input === 'string' ? -1 : tidy.indexOf('\ufffd');
  if (unread < 0) return tidy;
  const line = tidy.slice(0, unread).split('\n').length;
  return refuse(`${name} is not in UTF-8: line ${line} has a character that cannot be read. ${SAVE_AGAIN}`);
}
