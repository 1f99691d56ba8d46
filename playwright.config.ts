import { defineConfig } from '@playwright/test';
import { launchOptions } from './tests/support/chromium';

export default defineConfig({
  globalSetup: './tests/support/get-chromium.ts',
  timeout: 90_000,
  expect: { timeout: 10_000 },
  workers: 2,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: { launchOptions, actionTimeout: 15_000 },
  projects: [
    { name: 'e2e', testDir: 'tests/e2e' },
    { name: 'screens', testDir: 'tours', testMatch: '*.tour.ts' },
    { name: 'audit', testDir: 'tours', testMatch: '*.tour.ts', grep: /on a phone/ },
    { name: 'access', testDir: 'tests/access', dependencies: ['audit'] },
  ],
});
