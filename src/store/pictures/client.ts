import { type Picture, picturesIn } from '../../engine';
import { store } from '../client';
import type { PictureUse } from '../database';
import { type Bytes, hashOf } from './bytes';
import { freePictures, picturesHeldBy, savePictures } from './storage';

/** Saves a JPEG or a PNG for the open campaign. Await it before playing the step that names the picture. */
export async function storePicture(bytes: Bytes, { width, height }: Omit<Picture, 'hash'>): Promise<Picture> {
  const campaign = store.campaign.peek();
  const hash = await hashOf(bytes);
  await savePictures(campaign, [{ hash, bytes }]);
  return { hash, width, height };
}

/** The open campaign's pictures that no record names. Only Undo or Redo could show them again. */
export async function unusedPictures(): Promise<PictureUse[]> {
  const campaign = store.campaign.peek();
  const [held] = await Promise.all([picturesHeldBy(campaign), store.records.loadAll()]);
  if (campaign !== store.campaign.peek()) return [];
  const named = new Set(picturesIn(store.records.inMemory()).map(({ hash }) => hash));
  return held.filter(({ hash }) => !named.has(hash));
}

export async function eraseUnusedPictures(): Promise<void> {
  const unused = await unusedPictures();
  if (unused.length > 0)
    await freePictures((use) =>
      unused.some(({ campaign, hash }) => campaign === use.campaign && hash === use.hash),
    );
}
