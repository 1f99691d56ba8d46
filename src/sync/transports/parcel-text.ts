import {
  nounOf,
  type Packing,
  PREAMBLE,
  packText,
  parseJson,
  refuseExcess,
  refuseOversized,
  refuseTooLarge,
  unpackText,
} from '../../store';

export const PARCEL_MEGABYTES = 20;
/** In bytes, once inflated. */
export const PARCEL_LIMIT = PARCEL_MEGABYTES * 1_000_000;
/** Room for base 64, and for whatever a messenger adds. */
export const PARCEL_TEXT_LIMIT = 2 * PARCEL_LIMIT;

const PARCEL: Packing = {
  noun: 'parcel',
  megabytes: PARCEL_MEGABYTES,
  advice: {
    other: 'Restore it from Settings.',
    foreign: 'One starts with “Rushlight parcel”.',
    damaged: 'Ask for it again.',
  },
};

/** The one text that every carrier takes. */
export async function pack(parcel: unknown): Promise<string> {
  const { header, body, gauge } = await packText(PARCEL, [JSON.stringify(parcel)].values());
  refuseExcess(PARCEL, gauge);
  return header + body.join('');
}

export function isBackup(text: string): boolean {
  return nounOf(text) === 'backup';
}

/** The text of a parcel's or a backup's file. One that is too large is refused unread. */
export async function textOfFile(file: Blob): Promise<string> {
  if (file.size > PARCEL_TEXT_LIMIT && !isBackup(await file.slice(0, PREAMBLE).text()))
    refuseTooLarge(PARCEL);
  refuseOversized(file.size);
  return file.text();
}

/** What was packed, still unchecked, or a refusal that says what is wrong with the text. */
export async function unpack(text: string): Promise<unknown> {
  if (text.length > PARCEL_TEXT_LIMIT && !isBackup(text)) refuseTooLarge(PARCEL);
  let json = '';
  for await (const [piece] of unpackText(PARCEL, text)) json += piece;
  return parseJson(PARCEL, json);
}
