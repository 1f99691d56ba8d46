import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from './chromium';

/** Runs before the browser tests. Downloads Playwright's Chromium if the machine has none. */
export default function getChromium() {
  if (existsSync(launchOptions.executablePath ?? chromium.executablePath())) return;
  if (process.env.CHROMIUM)
    throw new Error(`CHROMIUM is ${process.env.CHROMIUM}, but there is no such file.`);
  try {
    const install = ['node_modules/@playwright/test/cli.js', 'install', '--no-shell', 'chromium'];
    execFileSync(process.execPath, install, { stdio: 'inherit' });
  } catch {
    throw new Error('Chromium could not be downloaded. Put it on PATH, or set CHROMIUM to its file.');
  }
}
