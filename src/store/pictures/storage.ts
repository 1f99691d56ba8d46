import { signal } from '@preact/signals';
import { grouped, refuse, sum } from '../../engine';
import { campaignRange, type PictureUse, reading, type Writing, writing } from '../database';
import type { Bytes, PictureFile } from './bytes';

/** For the whole device, so that a backup of every campaign stays small enough to restore. */
export const PICTURE_LIMIT = 1000;
export const PICTURE_MEGABYTES = 120;

/** Goes up when this tab stores or erases a picture. */
export const pictureChanges = signal(0);

const STORES = ['pictures', 'pictureUses'] as const;

/** Each picture's size in bytes, however many campaigns use it. */
const sizesOf = (uses: readonly PictureUse[]): Map<string, number> =>
  new Map(uses.map(({ hash, size }) => [hash, size]));

function refuseIfFull(uses: readonly PictureUse[]): void {
  const sizes = sizesOf(uses);
  if (sizes.size > PICTURE_LIMIT || sum([...sizes.values()]) > PICTURE_MEGABYTES * 1_000_000)
    refuse(
      `A device holds at most ${grouped(PICTURE_LIMIT)} pictures, and ${PICTURE_MEGABYTES} MB of them. Erase unused pictures in Settings.`,
    );
}

async function change(work: (tx: Writing) => Promise<void>): Promise<void> {
  try {
    await writing(work, STORES);
  } catch (error) {
    if ((error as Error | null)?.name !== 'QuotaExceededError') throw error;
    refuse('This device’s storage is full, so no picture was saved.');
  }
  pictureChanges.value++;
}

/** Saves all of them or none. A restore is not `limited`, as it must bring back whatever was backed up. */
export function savePictures(
  campaign: string,
  files: readonly PictureFile[],
  { limited = true } = {},
): Promise<void> {
  const added = files.map(({ hash, bytes }) => ({ campaign, hash, size: bytes.length }));
  return change(async (tx) => {
    const [pictures, uses] = [tx.objectStore('pictures'), tx.objectStore('pictureUses')];
    if (limited) refuseIfFull([...(await uses.getAll()), ...added]);
    // Bytes, as WebKit fails to store a Blob.
    for (const { hash, bytes } of files)
      if (!(await pictures.getKey(hash))) await pictures.put({ hash, bytes });
    for (const use of added) await uses.put(use);
  });
}

export function readPicture(hash: string): Promise<Bytes | undefined> {
  return reading(async (tx) => (await tx.objectStore('pictures').get(hash))?.bytes, STORES);
}

/** A campaign's pictures, with those that only Undo could bring back. */
export function picturesHeldBy(campaign: string): Promise<PictureUse[]> {
  return reading((tx) => tx.objectStore('pictureUses').getAll(campaignRange(campaign)), STORES);
}

/** Erases the pictures that are left with no campaign, once those that `drops` picks have left theirs. */
export function freePictures(drops: (use: PictureUse) => boolean): Promise<void> {
  return change(async (tx) => {
    const [pictures, uses] = [tx.objectStore('pictures'), tx.objectStore('pictureUses')];
    const kept = new Set<string>();
    for (const use of await uses.getAll()) {
      if (drops(use)) await uses.delete([use.campaign, use.hash]);
      else kept.add(use.hash);
    }
    for (const hash of await pictures.getAllKeys()) if (!kept.has(hash)) await pictures.delete(hash);
  });
}
