import { defineConfig } from '@playwright/test';
import base from '../../playwright.config';

export default defineConfig({
  ...base,
  globalSetup: ['../support/get-chromium.ts', './build-release.ts'],
  outputDir: '../../test-results/release',
  timeout: 300_000,
  projects: [{ name: 'release' }],
});
