import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Campaign, Seed } from '../../src/engine/campaign';
import { Clash } from '../../src/engine/merge/clash';
import type { Kind } from '../../src/engine/records';

/** Every kind of record, for the browser tests, which have no `import.meta.glob`. */
export async function loadKinds(): Promise<Kind[]> {
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((file) => /^\w+\/[\w-]+\/records\.ts$/.test(file))
    .map((file) => resolve('src', file));
  const modules = await Promise.all(files.map((file) => import(pathToFileURL(file).href)));
  return [Campaign, Seed, Clash, ...modules.flatMap((module) => module.kinds)];
}
