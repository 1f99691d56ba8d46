import type { EncodedPicture } from '../../engine';
import { fromBase64 } from '../base64';
import { type Bytes, hashOf, PICTURE_BYTES, type PictureFile } from './bytes';

function decoded(base64: string): Bytes | undefined {
  try {
    return fromBase64(base64);
  } catch {
    return undefined;
  }
}

/** Nothing if the bytes are too many, or are not those that the hash names. */
export async function checkedPicture({ hash, base64 }: EncodedPicture): Promise<PictureFile | undefined> {
  const bytes = decoded(base64);
  return bytes && bytes.length <= PICTURE_BYTES && (await hashOf(bytes)) === hash
    ? { hash, bytes }
    : undefined;
}
