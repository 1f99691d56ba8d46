import { type CampaignData, picturesIn } from '../../engine';
import { freePictures, picturesHeldBy, savePictures } from './storage';

/** Saves the pictures that came with a campaign from a backup. */
export async function restorePictures({ id, pictures = [] }: CampaignData): Promise<void> {
  const files = pictures.flatMap(({ hash, bytes }) => (bytes ? [{ hash, bytes }] : []));
  if (files.length > 0) await savePictures(id, files, { limited: false });
}

/** Leaves each of these campaigns only the pictures that are listed for it. */
function keepOnly(kept: ReadonlyMap<string, readonly { hash: string }[]>): Promise<void> {
  const freeing = freePictures(
    ({ campaign, hash }) => kept.get(campaign)?.every((picture) => picture.hash !== hash) ?? false,
  );
  // A failure only leaves room taken, and must not hide how the replacing went.
  return freeing.catch(() => {});
}

/** Saves the campaigns' pictures, calls `replace`, and frees those of whichever copies did not stay. */
export async function replacingPictures(
  campaigns: readonly CampaignData[],
  replace: () => Promise<void>,
): Promise<void> {
  const before = new Map<string, { hash: string }[]>();
  try {
    for (const campaign of campaigns.filter(({ pictures }) => pictures)) {
      before.set(campaign.id, await picturesHeldBy(campaign.id));
      await restorePictures(campaign);
    }
    await replace();
  } catch (error) {
    await keepOnly(before);
    throw error;
  }
  await keepOnly(
    new Map(campaigns.map(({ id, records, pictures = [] }) => [id, [...pictures, ...picturesIn(records)]])),
  );
}
