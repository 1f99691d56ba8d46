import { readFileSync } from 'node:fs';
import { App, expect, test } from '../support/app';
import { scriptWith } from '../support/scripts';

const chaseScript = () => scriptWith('Runner’s name');

async function roll(app: App, notation: string) {
  await app.box('Roll').fill(notation);
  await app.tap('Roll');
  await expect(app.status).toContainText(`${notation}:`);
}

test('writes go through the worker', async ({ app }) => {
  await app.workerReady();
  await app.page.evaluate(() => {
    IDBObjectStore.prototype.add = () => {
      throw new Error('The page wrote for itself');
    };
  });
  await app.open('/dice');
  await roll(app, '3d8');
  await app.reload();
  await expect(app.status).toContainText('3d8:');
});

test('two tabs stay in step, and undo and redo survive a reload', async ({ app, context, site }) => {
  await app.workerReady();
  await app.open('/dice');
  const other = await new App(await context.newPage(), site).open('/dice');
  await roll(app, '1d4');
  await roll(other, '1d8');
  await expect(app.status).toContainText('1d8:');

  await app.reload();
  await app.undo();
  await expect(other.status).toContainText('Undone: 1d8:');
  await app.reload();
  await app.redo();
  await expect(other.status).toHaveText(/^1d8:/);
});

test('"Ready offline" is checked, and a missing file is repaired', async ({ app }) => {
  await app.readyOffline();
  await app.page.evaluate(async (script) => {
    const cache = await caches.open((await caches.keys())[0]);
    for (const request of await cache.keys()) if (request.url.includes(script)) await cache.delete(request);
  }, chaseScript());
  await app.reload();
  await expect(app.page.getByText('Not ready offline')).toBeVisible();
  await app.tap(/^Repair/);
  await expect(app.page.getByText('Ready offline', { exact: true })).toBeVisible();
});

test('an error page is never cached as a script', async ({ app, site }) => {
  site.precachesAll = true;
  const script = chaseScript();
  site.intercept = (request, response) =>
    Boolean(request.url?.includes(script) && response.end('<h1>Sign in</h1>'));
  await app.open();
  await expect(app.page.getByText('Not ready offline')).toBeVisible();
  site.intercept = undefined;
  await app.tap(/^Repair/);
  await expect(app.page.getByText('Ready offline', { exact: true })).toBeVisible();
});

test('an update waits for a tap, then reloads every tab with its half-typed text', { tag: '@slow' }, async ({
  app,
  context,
  site,
}) => {
  await app.readyOffline();
  const other = await new App(await context.newPage(), site).open('/dice');
  await other.box('Roll').fill('17d');
  const next = `${readFileSync('dist/app/worker.js', 'utf8')}\n// next`;
  site.intercept = (request, response) =>
    Boolean(request.url === '/worker.js' && response.setHeader('content-type', 'text/javascript').end(next));
  await app.reload();
  await other.page.evaluate(() => Object.assign(window, { old: true }));
  await expect(app.control(/^Update/)).toBeVisible();
  expect(await other.page.evaluate(() => 'old' in window)).toBe(true);

  await Promise.all([app.page.waitForEvent('load'), other.page.waitForEvent('load'), app.tap(/^Update/)]);
  await expect(other.box('Roll')).toHaveValue('17d');
  await expect(app.page.getByText('Ready offline', { exact: true })).toBeVisible();
  await expect(app.control(/^Update/)).toHaveCount(0);
});

test.describe('with no worker', () => {
  test.use({ serviceWorkers: 'block' });

  test('the page saves for itself, and one broken screen leaves the rest working', async ({ app, site }) => {
    const script = chaseScript();
    site.intercept = (request, response) =>
      Boolean(request.url?.includes(script) && response.writeHead(500).end());
    await app.open('/chase');
    await expect(app.page.locator('h1')).toHaveText('This screen broke');
    await app.tap('Back up');
    await expect(app.page.locator('h1')).toHaveText('Settings');
    await app.tap('Dice');
    await roll(app, '5d4');
    await app.reload();
    await expect(app.status).toContainText('5d4:');
    app.problems = [];
  });
});

test('the content security policy stops a script that is not the app’s', async ({ app }) => {
  await app.open();
  await app.page.evaluate(() =>
    document.head.append(Object.assign(document.createElement('script'), { text: 'window.ran = 1' })),
  );
  expect(await app.page.evaluate(() => 'ran' in window)).toBe(false);
  await expect.poll(() => app.problems.join()).toContain('Content Security Policy');
  app.problems = [];
});
