import { FORMAT } from '../../src/store/format';
import { App, expect, test } from '../support/app';
import { addCharacter } from '../support/party';
import { STOCK, stockUp } from '../support/rations';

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

test('a tap is posted to the worker before its result is drawn', async ({ app }) => {
  await app.workerReady();
  await stockUp(app, 5);
  const shownWhenPosted = await app.control(`${STOCK}: less`).evaluate((button: HTMLElement) => {
    const shown: string[] = [];
    const { postMessage } = ServiceWorker.prototype;
    ServiceWorker.prototype.postMessage = function (...args) {
      shown.push(button.parentElement.querySelector('input').value);
      postMessage.apply(this, args);
    };
    button.click();
    // Read in the tap's own task, which no paint can interrupt.
    return [...shown];
  });
  expect(shownWhenPosted).toEqual(['5']);
  await expect(app.box(STOCK)).toHaveValue('4');
});

async function openOlo(app: App) {
  await stockUp(app, 5);
  const [{ id }] = await app.stored('character');
  await app.open(`/party/${id}`);
  return `/party/${id}`;
}

test('a draft that a kill brings back never replaces newer text, and a new one is saved', async ({ app }) => {
  await openOlo(app);
  const notes = app.box('Notes');
  const storageWith = async (text: string) => {
    await notes.fill(text);
    return app.page.evaluate(() => ({ ...localStorage }));
  };
  // As after a kill: the database is up to date, and localStorage is as it last reached the disk.
  const restartWith = async (storage: object) => {
    await app.saved();
    await app.page.evaluate((storage) => void Object.assign(localStorage, storage), storage);
    await app.reload();
  };
  const [start, reworded] = [await storageWith('Owes the'), await storageWith('Owes the smith')];
  await app.type('Notes', 'Owes the miller');
  await restartWith(start);
  await expect(notes).toHaveValue('Owes the miller');
  await restartWith(reworded);
  await expect(app.page.locator('.text-aside')).toContainText('Owes the smith');
  expect(await app.stored('character')).toMatchObject([{ notes: 'Owes the miller' }]);
  await app.tap('Use this text');
  expect(await app.stored('character')).toMatchObject([{ notes: 'Owes the smith' }]);

  const halfTyped = await storageWith('Owes the smith a go');
  await app.type('Notes', 'Owes the smith');
  await restartWith(halfTyped);
  await expect(notes).toHaveValue('Owes the smith a go');
  expect(await app.stored('character')).toMatchObject([{ notes: 'Owes the smith a go' }]);
});

test('a box edited in two tabs keeps both texts', { tag: '@slow' }, async ({ app, context, site }) => {
  const route = await openOlo(app);
  await app.type('Notes', 'Lame');
  const other = await new App(await context.newPage(), site).open(route);
  await other.box('Notes').fill('Lame\nBrave');
  await app.type('Notes', 'Lame\nPoor');
  // Once this shows in the other tab, it has heard of the text too.
  await app.tap('XP: more');
  await expect(other.box('XP')).toHaveValue('1');
  await other.box('Notes').blur();
  await expect(app.box('Notes')).toHaveValue('Lame\nPoor\nBrave');

  // A one-line box has room for only one, so it asks.
  for (const tab of [app, other]) await tab.tap('Edit');
  await other.box('Name').fill('Odo');
  await app.type('Name', 'Hob');
  await expect(other.page.locator('h1')).toHaveText('Hob');
  await other.box('Name').blur();
  await expect(other.box('Name')).toHaveValue('Hob');
  await expect(other.page.locator('.text-aside')).toContainText('Odo');
  await other.tap('Use this text');
  await expect(app.box('Name')).toHaveValue('Odo');
  expect(other.problems).toEqual([]);
});

test.describe('with the page saving for itself', () => {
  test.use({ serviceWorkers: 'block' });

  test('with storage full, leaving warns, and each step is saved afterwards or named', async ({ app }) => {
    await stockUp(app, 5);
    const banners = app.page.locator('.banners');
    const warnings: string[] = [];
    app.page.on('dialog', (dialog) => {
      warnings.push(dialog.type());
      void dialog.accept();
    });
    const takeRationOnFullDisk = async (roomForCopies: boolean) => {
      await app.page.evaluate((roomForCopies) => {
        const full = () => {
          throw new DOMException('Full', 'QuotaExceededError');
        };
        const { setItem } = Storage.prototype;
        IDBObjectStore.prototype.add = full;
        Storage.prototype.setItem = function (key, value) {
          return roomForCopies || value.length < 200 ? setItem.call(this, key, value) : full();
        };
      }, roomForCopies);
      await app.tap(`${STOCK}: less`);
      await expect(banners).toContainText('1 change not saved. This device’s storage is full.');
      await Promise.all([app.page.waitForEvent('load'), app.tap('Reload')]);
    };

    await takeRationOnFullDisk(true);
    expect(await app.stored('party')).toMatchObject([{ rations: 4 }]);
    await expect(banners).toHaveCount(0);
    await takeRationOnFullDisk(false);
    await expect(banners).toContainText(/1 change could not be saved\.“.*3.* in stock”/);
    await expect(app.box(STOCK)).toHaveValue('4');
    await app.reload();
    await app.tap('Dismiss the lost changes');
    await expect(banners).toHaveCount(0);
    expect(warnings).toEqual(['beforeunload', 'beforeunload']);
  });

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
