import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

/** The release's source and its build. Not set if the clone lacks its commit. */
export const RELEASE_FOLDER = process.env.RELEASE_FOLDER;

export const inRelease = (path: string) => join(RELEASE_FOLDER, path);

/** One of the release's own test helpers, which know its screens. */
export const releasedSupport = (name: string) =>
  import(pathToFileURL(inRelease(`tests/support/${name}.ts`)).href);
