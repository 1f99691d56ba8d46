import { defineConfig } from '@playwright/test';
import { launchOptions } from './tests/support/chromium';

// No test watches the worker's requests, and reporting them slows every precache.
process.env.PLAYWRIGHT_DISABLE_SERVICE_WORKER_NETWORK = '1';

export default defineConfig({
  globalSetup: './tests/support/get-chromium.ts',
  timeout: 90_000,
  expect: { timeout: 10_000 },
  // A test spends part of its time waiting for frames, so three keep two cores busy.
  workers: 3,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // A shared machine may stall a browser. A test that passes only on a second try is listed as flaky.
  retries: process.env.CI ? 2 : 0,
  reporter: 'list',
  use: { launchOptions, actionTimeout: 15_000 },
  projects: [
    { name: 'e2e', testDir: 'tests/e2e', grepInvert: /@slow/ },
    { name: 'slow', testDir: 'tests/e2e', grep: /@slow/ },
    { name: 'relay', testDir: 'tests/relay' },
    { name: 'screens', testDir: 'tours', testMatch: '*.tour.ts' },
    { name: 'audit', testDir: 'tours', testMatch: '*.tour.ts', grep: /on a phone/ },
    { name: 'double-tap', testDir: 'tours', testMatch: '*.tour.ts', grep: /on a phone/ },
    { name: 'access', testDir: 'tests/access', dependencies: ['audit'] },
  ],
});
