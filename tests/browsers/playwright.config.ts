import { defineConfig } from '@playwright/test';

// Playwright is only the test runner here: it cannot drive a system's own Firefox or WebKit.
export default defineConfig({
  outputDir: '../../test-results/browsers',
  timeout: 600_000,
  expect: { timeout: 60_000 },
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  projects: [{ name: 'firefox' }, { name: 'webkit' }],
});
