import { FORMAT } from '../../src/store/format';
import { App, expect, test } from '../support/app';
import { addCharacter } from '../support/party';

const STOCK = 'Rations in stock';

async function stockUp(app: App, rations: number) {
  await app.open('/party');
  await app.tap('Type someone in');
  await app.type('Name', 'Olo');
  await app.tap('Add');
  await app.type(STOCK, String(rations));
  await app.saved();
}

/** Taps from inside the page, faster than the saves come back. */
function takeRations(app: App, times: number) {
  return app.control(`${STOCK}: less`).evaluate(async (button: HTMLElement, times) => {
    for (let tap = 0; tap < times; tap++) {
      button.click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  }, times);
}

/** Reads a whole object store straight from the database. Puts `value` in it first, if given. */
function readObjectStore(app: App, name: string, value?: object) {
  return app.page.evaluate(
    ({ name, value }) =>
      new Promise<Record<string, unknown>[]>((resolve) => {
        const opening = indexedDB.open('rushlight');
        opening.onsuccess = () => {
          const tx = opening.result.transaction(name, 'readwrite');
          if (value) tx.objectStore(name).put(value);
          const reading = tx.objectStore(name).getAll();
          tx.oncomplete = () => resolve(reading.result);
          opening.result.close();
        };
      }),
    { name, value },
  );
}

test('1,000 writes outlive a worker stopped at random and a killed browser, each exactly once', async ({
  launch,
}) => {
  test.setTimeout(240_000);
  const app = await launch();
  const context = app.page.context();
  await app.workerReady();
  await stockUp(app, 2000);
  const devtools = await context.newCDPSession(app.page);
  let stops = 0;
  devtools.on('ServiceWorker.workerVersionUpdated', ({ versions }) => {
    if (versions.some(({ runningStatus }) => runningStatus === 'stopped')) stops++;
  });
  await devtools.send('ServiceWorker.enable');
  const browser = await context.browser().newBrowserCDPSession();
  const { processInfo } = await browser.send('SystemInfo.getProcessInfo');

  for (let round = 0; round < 10; round++) {
    const before = Math.ceil(Math.random() * 99);
    await takeRations(app, before);
    await Promise.all([devtools.send('ServiceWorker.stopAllWorkers'), takeRations(app, 100 - before)]);
  }
  await expect(app.page.locator('[data-unsaved="0"]')).toBeAttached({ timeout: 90_000 });
  expect(stops).toBeGreaterThan(0);
  // Twenty more, so that the kill may come in the middle of a write.
  await takeRations(app, 20);
  const unsaved = Number(await app.page.locator('[data-unsaved]').getAttribute('data-unsaved'));
  const closed = context.waitForEvent('close');
  process.kill(processInfo.find(({ type }) => type === 'browser').id, 'SIGKILL');
  await closed;

  const again = await launch();
  const [{ rations }] = await again.stored('party');
  const taken = 2000 - Number(rations);
  expect(taken).toBeGreaterThanOrEqual(1020 - unsaved);
  expect(taken).toBeLessThanOrEqual(1020);
  const lines = (await readObjectStore(again, 'entries')).map(({ text }) => String(text));
  expect(
    lines.filter((text) => text.endsWith('in stock')).map((text) => Number(text.replace(/\D/g, ''))),
  ).toEqual(Array.from({ length: taken + 1 }, (_, step) => 2000 - step));
});

test('two tabs each take a ration 50 times, and 100 are gone', async ({ app, context, site }) => {
  await app.workerReady();
  await stockUp(app, 120);
  const other = await new App(await context.newPage(), site).open('/party');
  await Promise.all([takeRations(app, 50), takeRations(other, 50)]);
  for (const tab of [app, other]) {
    await tab.saved();
    await expect(tab.box(STOCK)).toHaveValue('20');
  }
  expect(await app.stored('party')).toMatchObject([{ rations: 20 }]);
  expect(other.problems).toEqual([]);
});

test('a tab closed before it has painted its last tap still saves it', async ({ app, context, site }) => {
  await app.workerReady();
  await stockUp(app, 5);
  const other = await new App(await context.newPage(), site).open('/party');
  await app.control(`${STOCK}: less`).evaluate((button: HTMLElement) => {
    Object.assign(window, { requestAnimationFrame: () => 0, setTimeout: () => 0 });
    button.click();
  });
  await app.page.close();
  await expect(other.box(STOCK)).toHaveValue('4');
  expect(await other.stored('party')).toMatchObject([{ rations: 4 }]);
});

test.describe('with the page saving for itself', () => {
  test.use({ serviceWorkers: 'block' });

  test('a damaged record is named in a banner and kept, and play goes on', async ({ app }) => {
    await stockUp(app, 5);
    const [olo] = await app.stored('character');
    await readObjectStore(app, 'records', { ...olo, id: 'torn', name: 'Torn', hp: 'many' });
    await app.reload();
    await expect(app.page.locator('.banners')).toContainText(/1 damaged record set aside \(character: /);
    await expect(app.page.getByText('Torn')).toHaveCount(0);
    await addCharacter(app, 'Wat');
    expect((await app.stored('character')).map(({ name }) => name).sort()).toEqual(['Olo', 'Torn', 'Wat']);
  });

  test('an open tab gives way to a newer database, which is refused by name and left alone', async ({
    app,
  }) => {
    await stockUp(app, 5);
    await app.page.evaluate(
      (version) =>
        new Promise((resolve) => {
          const opening = indexedDB.open('rushlight', version);
          opening.onsuccess = () => resolve(opening.result.close());
        }),
      FORMAT + 1,
    );
    const before = await readObjectStore(app, 'records');
    await app.tap(`${STOCK}: less`);
    await expect(app.page.locator('.banners')).toContainText('1 change not saved. A newer Rushlight');
    await app.page.reload();
    await expect(app.page.getByText('Your campaigns could not be opened')).toBeVisible();
    await expect(app.page.getByText(/A newer Rushlight has saved here/)).toBeVisible();
    expect(await readObjectStore(app, 'records')).toEqual(before);
  });
});

test('on plain HTTP it runs, saves and backs up, and says what is missing', async ({ app }) => {
  // Loopback counts as secure, so what plain HTTP lacks is taken away.
  await app.page.addInitScript(() => {
    const lacking = 'serviceWorker storage clipboard share canShare wakeLock mediaDevices locks';
    for (const name of lacking.split(' ')) Reflect.deleteProperty(Navigator.prototype, name);
    for (const name of ['randomUUID', 'subtle']) Reflect.deleteProperty(Crypto.prototype, name);
    Reflect.deleteProperty(window, 'caches');
    Object.defineProperty(window, 'isSecureContext', { value: false });
  });
  await app.open();
  await expect(app.page.getByText('Saves here, but needs HTTPS to work offline')).toBeVisible();
  await stockUp(app, 7);
  await app.reload();
  await expect(app.box(STOCK)).toHaveValue('7');
  await app.open('/settings');
  await expect(app.page.getByText(/This address is plain HTTP/)).toBeVisible();
  await expect(app.page.getByText('Storage cannot be protected here')).toBeVisible();
  const [download] = await Promise.all([
    app.page.waitForEvent('download'),
    app.tap(app.control(/^Back up/).first()),
  ]);
  expect(download.suggestedFilename()).toMatch(/\.rushlight\.txt$/);
});
