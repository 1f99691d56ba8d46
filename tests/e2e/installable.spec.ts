import { expect, test } from '../support/app';

test.use({ base: '/games/rushlight/' });

test('Chromium can install the app from a sub-path', async ({ launch, site }) => {
  site.precachesAll = true;
  // A private window can install nothing, so this needs a profile.
  const app = await launch();
  const { page } = app;
  await app.readyOffline();
  const chromium = await page.context().newCDPSession(page);
  const problems = async () => (await chromium.send('Page.getInstallabilityErrors')).installabilityErrors;
  expect(await problems()).toEqual([]);

  const { errors, data, url } = await chromium.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const { start_url, scope, icons, shortcuts } = JSON.parse(data);
  const address = (relative: string) => new URL(relative, url).href;
  expect([start_url, scope].map(address)).toEqual([site.url, site.url]);
  expect(shortcuts.map((shortcut) => address(shortcut.url))).toEqual(
    ['dice', 'muster', 'deal', 'chase'].map((route) => `${site.url}#/${route}`),
  );

  const apple = { src: await page.locator('[rel=apple-touch-icon]').getAttribute('href'), sizes: '180x180' };
  for (const { src, sizes } of [...icons, apple]) {
    const png = await (await page.request.get(address(src))).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, src).toBe(sizes);
  }

  // The same check fails for a page with no manifest.
  await page.evaluate(() => document.querySelector('[rel=manifest]').remove());
  await expect.poll(problems).not.toEqual([]);
});

test('the home screen needs no script beyond those that the size budget counts', async ({ app, site }) => {
  const html = await (await app.page.request.get(site.url)).text();
  // The others are never answered.
  site.intercept = ({ url }) => url.endsWith('.js') && !html.includes(url);
  await app.open();
  await expect(app.page.locator('main a[href$="#/muster"]').first()).toBeVisible();
});
