import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildApp, buildCommand, checkOutRelease, hasRelease, NO_RELEASE } from '../support/builds';

/** Builds the release once for all the tests, which find its folder in the environment. */
export default function buildRelease() {
  if (!hasRelease()) {
    const rule = '!'.repeat(80);
    console.warn(`\n${rule}\nSKIPPED: NOTHING WAS CHECKED AGAINST THE RELEASE.\n${NO_RELEASE}\n${rule}\n`);
    return;
  }
  const scratch = mkdtempSync(join(tmpdir(), 'rushlight-release-'));
  const folder = checkOutRelease(join(scratch, 'release'));
  buildApp(folder);
  buildCommand(folder);
  process.env.RELEASE_FOLDER = folder;
  return () => rmSync(scratch, { recursive: true });
}
