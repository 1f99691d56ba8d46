import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { test } from '../support/app';

test('a map is inked, exported and printed, and hidden from the players', async ({ app }) => {
  const { page } = app;
  await app.open('/deal');
  await app.tap('21 rooms');
  await app.tap('Deal');
  await app.tap('More');
  await app.tap('Show in ink');
  await expect(page.locator('.tarot-drawing text')).toHaveCount(21);
  await page.screenshot({ path: 'screens/phone-ink.png' });
  const route = page.url().match(/\/tarot\/[^/?]+/)?.[0];
  await app.open(`${route}/print`);
  for (const format of ['SVG', 'PNG']) {
    const download = page.waitForEvent('download');
    await app.tap(format);
    await (await download).saveAs(`screens/ink.${format.toLowerCase()}`);
  }
  // The icons are in the file itself.
  expect(readFileSync('screens/ink.svg', 'utf8')).toMatch(/<path d="M[^"]+" transform="[^"]*scale\(2\)"/);
  await page.pdf({ path: 'screens/ink.pdf', format: 'Letter' });
  await app.open(`${route}/players`);
  await page.reload();
  await app.tap('Leave');
  await expect(page.locator('.status')).toHaveCount(0);
  expect(await page.content()).not.toContain('Domed pool');
  await app.tap(/^I am the GM/);
  await expect(page.locator('.tarot-room')).toHaveCount(21);
});
