import type { Picture } from '../../engine';
import { store } from '../client';
import { type Bytes, hashOf } from './bytes';
import { savePictures } from './storage';

/** Saves a JPEG or a PNG for the open campaign. Await it before playing the step that names the picture. */
export async function storePicture(bytes: Bytes, { width, height }: Omit<Picture, 'hash'>): Promise<Picture> {
  const campaign = store.campaign.peek();
  const hash = await hashOf(bytes);
  await savePictures(campaign, [{ hash, bytes }]);
  return { hash, width, height };
}
