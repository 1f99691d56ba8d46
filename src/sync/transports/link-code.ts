import { refuse } from '../../engine';
import { checksum, fromBase64, nounOf, toBase64 } from '../../store';

/** The GM's code for a direct link, the reply to it, and the GM's code for a relay. */
const KINDS = ['offer', 'answer', 'relay'] as const;
export type CodeKind = (typeof KINDS)[number];

export interface LinkCode {
  kind: CodeKind;
  bytes: Uint8Array<ArrayBuffer>;
}

/** Raise it when the bytes of any kind change their meaning. */
const VERSION = 1;
/** In characters, with whatever a messenger adds. */
export const CODE_TEXT_LIMIT = 4000;

const START = /Rushlightlink:(\d{1,6}):(.*)/;
const REST = /^([a-z]+):([A-Za-z0-9+/=]+):([0-9a-f]{8})/;
const PARCEL_FRAME = /^Rushlight [0-9a-f]{8} \d+\/\d+ /;

/** One line, for a QR code or a message. */
export function writeCode(kind: CodeKind, bytes: Uint8Array): string {
  const body = `${kind}:${toBase64(bytes)}`;
  return `Rushlight link:${VERSION}:${body}:${checksum(body)}`;
}

export function isLinkCode(text: string): boolean {
  return text.length <= CODE_TEXT_LIMIT && START.test(text.replace(/\s/g, ''));
}

/** Spaces, line breaks and words round the code do no harm. */
export function readCode(text: string): LinkCode {
  if (nounOf(text) === 'parcel' || PARCEL_FRAME.test(text))
    refuse('That is a parcel, not a link code. Read it under Share, with Receive.');
  if (!isLinkCode(text)) refuse('That is not a link code. One starts with “Rushlight link”.');
  const [, version, rest = ''] = START.exec(text.replace(/\s/g, '')) ?? [];
  if (Number(version) !== VERSION) {
    const older = Number(version) > VERSION ? 'this' : 'the other';
    refuse(`That code is from another version of Rushlight. Update ${older} device.`);
  }
  const [, name, letters = '', sum] = REST.exec(rest) ?? [];
  const kind = KINDS.find((each) => each === name);
  if (!kind || sum !== checksum(`${kind}:${letters}`)) refuseDamagedCode();
  try {
    return { kind, bytes: fromBase64(letters) };
  } catch {
    refuseDamagedCode();
  }
}

export function refuseDamagedCode(): never {
  refuse('That code is damaged or cut short. Ask for it again.');
}
