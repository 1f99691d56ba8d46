import type { EncodedPicture } from '../../engine';
import {
  checkedPicture,
  type PictureFile,
  picturesHeldBy,
  readPicture,
  records,
  store,
  toBase64,
} from '../../store';
import { type Parcel, refuseDamaged } from './rules/parcel';
import { picturesLacking } from './rules/pictures';

// What a transport calls to carry pictures, with a parcel or after it.

async function hashesHeld(): Promise<Set<string>> {
  return new Set((await picturesHeldBy(store.campaign.peek())).map(({ hash }) => hash));
}

/** The hashes of the pictures that this device has and the receiver of its parcel lacks. */
export async function picturesToSend(parcel: Parcel, everything?: boolean): Promise<string[]> {
  const held = await hashesHeld();
  if (held.size === 0) return [];
  return picturesLacking(records, parcel, everything).filter((hash) => held.has(hash));
}

/** As many of these pictures as fit in `room` characters of JSON. */
export async function encodePictures(hashes: readonly string[], room: number): Promise<EncodedPicture[]> {
  const pictures: EncodedPicture[] = [];
  let used = 0;
  for (const hash of hashes) {
    const bytes = await readPicture(hash);
    if (!bytes) continue;
    const picture = { hash, base64: toBase64(bytes) };
    used += JSON.stringify(picture).length + 1;
    if (used > room) break;
    pictures.push(picture);
  }
  return pictures;
}

/** The pictures in a parcel that the open campaign lacks. Save them before accepting it. */
export async function newPicturesIn(parcel: Parcel): Promise<PictureFile[]> {
  if (parcel.type === 'hand-in' || !parcel.pictures) return [];
  const held = await hashesHeld();
  const files: PictureFile[] = [];
  for (const sent of parcel.pictures.filter(({ hash }) => !held.has(hash)))
    files.push((await checkedPicture(sent)) ?? refuseDamaged('A picture in it has changed.'));
  return files;
}
