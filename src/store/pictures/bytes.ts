import { refuse } from '../../engine';

export type Bytes = Uint8Array<ArrayBuffer>;

/** The most that one stored picture takes. */
export const PICTURE_BYTES = 2_000_000;

/** A picture's bytes, with the hash that they are known to have. */
export interface PictureFile {
  hash: string;
  bytes: Bytes;
}

export async function hashOf(bytes: Bytes): Promise<string> {
  if (!crypto.subtle) refuse('Pictures need the app to be opened at an https address.');
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export function pictureExtension(bytes: Uint8Array): 'png' | 'jpg' {
  return bytes[0] === 0x89 ? 'png' : 'jpg';
}

/** Only ever one of two raster types, so that no stored bytes can open as a document. */
export function pictureType(bytes: Uint8Array): string {
  return pictureExtension(bytes) === 'png' ? 'image/png' : 'image/jpeg';
}
