import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type App, expect } from './app';

/** Gives a function that kills this app's browser at once, with no chance to save. Only for an app from `launch`. */
export async function killer(app: App) {
  const context = app.page.context();
  const browser = await context.browser().newBrowserCDPSession();
  const { processInfo } = await browser.send('SystemInfo.getProcessInfo');
  return async () => {
    const closed = context.waitForEvent('close');
    process.kill(processInfo.find(({ type }) => type === 'browser').id, 'SIGKILL');
    await closed;
  };
}

/** Waits until Chromium has written `localStorage` to a profile's folder, which it may put off for a minute. */
export async function localStorageOnDisk(app: App, profile: string) {
  const mark = `written-${Date.now()}`;
  await app.page.evaluate((mark) => localStorage.setItem(mark, ''), mark);
  const folder = join(profile, 'Default', 'Local Storage', 'leveldb');
  const written = () =>
    readdirSync(folder).some(
      (file) => file.endsWith('.log') && readFileSync(join(folder, file)).includes(mark),
    );
  await expect.poll(written, { timeout: 120_000, intervals: [500] }).toBe(true);
}
