import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';

/** Gives each precached file its hash, so that an error page or half a download is never cached in its place. */
export function withIntegrity<T extends { url: string }>(files: T[], folder: URL): { manifest: T[] } {
  const hash = (url: string): string =>
    createHash('sha256')
      .update(readFileSync(new URL(url, folder)))
      .digest('base64');
  return { manifest: files.map((file) => ({ ...file, integrity: `sha256-${hash(file.url)}` })) };
}
