import * as v from 'valibot';
import { whole } from './fields';

/** Names a picture by the SHA-256 of its bytes, which are stored apart from records and the journal. */
export interface Picture {
  hash: string;
  width: number;
  height: number;
}

/** In pixels: the longer side of a stored picture. */
export const PICTURE_SIDE = 2048;

export const pictureHash: v.GenericSchema<string> = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));

export const pictureField: v.GenericSchema<Picture> = v.object({
  hash: pictureHash,
  width: whole(1, PICTURE_SIDE),
  height: whole(1, PICTURE_SIDE),
});

/** A picture's bytes as a backup or a parcel carries them. */
export interface EncodedPicture {
  hash: string;
  base64: string;
}

/** The pictures that a record, a list of records or a parcel names at any depth, each once. */
export function picturesIn(value: unknown): Picture[] {
  const found = new Map<string, Picture>();
  const search = (part: unknown): void => {
    if (!part || typeof part !== 'object') return;
    if ('hash' in part && v.is(pictureField, part)) found.set(part.hash, part);
    else for (const inner of Object.values(part)) search(inner);
  };
  search(value);
  return [...found.values()];
}
