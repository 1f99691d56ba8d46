import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base } from '@playwright/test';
import { PHONE } from '../support/app';
import { SEEDED_DICE } from '../support/seeded-dice';
import { Site } from '../support/site';
import { firefox } from './firefox';
import { Tab, WATCH } from './tab';
import { webkit } from './webkit';

const ENGINES = { firefox, webkit };

export const test = base.extend<{ site: Site; tab: Tab }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await new Site().start();
    await use(site);
    await site.stop();
  },
  /** Not yet started. Its profile is kept when it quits. */
  tab: async ({ site }, use, { project }) => {
    const profile = mkdtempSync(join(tmpdir(), 'rushlight-profile-'));
    const tab = new Tab(() => ENGINES[project.name](profile, PHONE, `${WATCH};${SEEDED_DICE}`), site.url);
    await use(tab);
    await tab.quit().finally(() => rmSync(profile, { recursive: true, force: true, maxRetries: 5 }));
  },
});

export { expect } from '@playwright/test';
