import type { EncodedPicture } from '../../engine';
import {
  checkedPicture,
  type PictureFile,
  picturesHeldBy,
  readPicture,
  savePictures,
  store,
  toBase64,
} from '../../store';
import { refuseDamaged } from './rules/parcel';

// What a transport calls to carry pictures, with a parcel or after it.

async function hashesHeld(): Promise<Set<string>> {
  return new Set((await picturesHeldBy(store.campaign.peek())).map(({ hash }) => hash));
}

/** Those of these pictures that this device can send. */
export async function heldAmong(hashes: readonly string[]): Promise<string[]> {
  const held = await hashesHeld();
  return hashes.filter((hash) => held.has(hash));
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

/** The pictures in a parcel that the open campaign lacks. */
export async function newPicturesIn({
  pictures,
}: {
  pictures?: readonly EncodedPicture[];
}): Promise<PictureFile[]> {
  if (!pictures) return [];
  const held = await hashesHeld();
  const files: PictureFile[] = [];
  for (const sent of pictures.filter(({ hash }) => !held.has(hash)))
    files.push((await checkedPicture(sent)) ?? refuseDamaged('A picture in it has changed.'));
  return files;
}

/** Call it before accepting the parcel, so that no entry names a picture that is not saved. */
export async function savePicturesIn(parcel: { pictures?: readonly EncodedPicture[] }): Promise<void> {
  const campaign = store.campaign.peek();
  const files = await newPicturesIn(parcel);
  if (files.length > 0) await savePictures(campaign, files);
}
