import { readFileSync } from 'node:fs';
import { expect, test } from '../support/app';

// With no worker, every script is a request that the test can hold back.
test.use({ serviceWorkers: 'block' });

const isLaterScript = ({ pathname }: URL) =>
  pathname.endsWith('.js') && !readFileSync('dist/app/index.html', 'utf8').includes(pathname);

test('the first home screen needs only the script that the size budget counts', async ({ app }) => {
  await app.page.route(isLaterScript, () => {});
  await app.open('/');
  await expect(app.page.locator('h1')).toHaveText('New campaign');
  await expect(app.control('Explore a sample campaign')).toBeVisible();
  await expect(app.page.locator('.loading')).toHaveCount(0);
});

test('the last step does not show while a players’ screen loads', async ({ app }) => {
  await app.open('/deal');
  await app.tap('Deal');
  await expect(app.page).toHaveURL(/#\/tarot\//);
  await expect(app.status).toBeVisible();
  const [dungeon] = await app.stored('tarot-dungeon');

  // A new page, which has not loaded the dungeon's screens.
  await app.open('/settings');
  await app.reload();
  await expect(app.status).toBeVisible();

  const held = [];
  await app.page.route(isLaterScript, (request) => held.push(request));
  await app.page.goto(`${app.site.url}#/tarot/${dungeon.id}/players`);
  await expect.poll(() => held.length).toBeGreaterThan(0);
  await expect(app.status).toHaveCount(0);

  held.length = 0;
  await app.page.addInitScript(() => {
    new MutationObserver(() => {
      window.sawStatus ||= Boolean(document.querySelector('.status'));
    }).observe(document, { subtree: true, childList: true });
  });
  await app.page.reload({ waitUntil: 'commit' });
  await expect.poll(() => held.length).toBeGreaterThan(0);
  // Long enough for the campaign to open first.
  await app.page.waitForTimeout(1000);
  await app.page.unrouteAll();
  await Promise.allSettled(held.map((request) => request.continue()));
  await expect(app.control('Leave')).toBeVisible();
  expect(await app.page.evaluate('sawStatus')).toBe(false);
});
