import { cacheNames } from 'workbox-core';
import { getCacheKeyForURL, type PrecacheEntry } from 'workbox-precaching';

/** How many of the app's files are not in the cache, after fetching those again if asked to repair. */
export async function checkFiles(files: readonly PrecacheEntry[], repair: boolean): Promise<number> {
  const cache = await caches.open(cacheNames.precache);
  // One question, and not one for each file, as the screen is fetching its own files meanwhile.
  const cached = new Set((await cache.keys()).map(({ url }) => url));
  const present = await Promise.all(
    files.map(async ({ url, integrity }) => {
      const key = getCacheKeyForURL(url) as string;
      if (cached.has(key)) return true;
      if (!repair) return false;
      try {
        const response = await fetch(url, { integrity, cache: 'reload' });
        // A redirected response cannot answer a navigation, so only its contents are kept.
        if (response.ok) await cache.put(key, new Response(await response.blob(), response));
        return response.ok;
      } catch {
        return false;
      }
    }),
  );
  return present.filter((found) => !found).length;
}
