import { App, DEVICE, expect } from './app';
import { waitForLayout } from './layout-faults';
import { seedDice } from './seeded-dice';

/** All that an app has stored, and its address. */
export async function stateOf({ page }: App) {
  await expect(page.locator('[data-unsaved]:not([data-unsaved="0"])')).toHaveCount(0);
  return page.evaluate(async () => {
    const result = (request: IDBRequest) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const db = (await result(indexedDB.open('rushlight'))) as IDBDatabase;
    const names = [...db.objectStoreNames];
    const reading = db.transaction(names);
    const rows = await Promise.all(names.map((name) => result(reading.objectStore(name).getAll())));
    db.close();
    return { names, rows: rows as unknown[][], local: { ...localStorage }, url: location.href };
  });
}

export type AppState = Awaited<ReturnType<typeof stateOf>>;

/** A second device on the same site. It is reused, as a new one costs far more than a new state. */
export async function openCopy(app: App) {
  const context = await app.page.context().browser().newContext(DEVICE);
  await seedDice(context);
  const copy = await new App(await context.newPage(), app.site).open();
  await copy.saved();
  return copy;
}

/** Starts a copy afresh, with this state in place of its own. */
export async function restartWith({ page, site }: App, state: AppState) {
  await page.goto(`${site.url}icon-192.png`);
  await page.evaluate(async ({ names, rows, local }) => {
    const opening = indexedDB.open('rushlight');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const writing = opening.result.transaction(names, 'readwrite');
    for (const [at, name] of names.entries()) {
      writing.objectStore(name).clear();
      for (const row of rows[at]) writing.objectStore(name).put(row);
    }
    await new Promise((resolve) => (writing.oncomplete = resolve));
    opening.result.close();
    sessionStorage.clear();
    localStorage.clear();
    Object.assign(localStorage, local);
  }, state);
  await page.goto(state.url);
  await page.locator('main').first().waitFor();
  await expect(page.locator('.loading, .screen-loading')).toHaveCount(0);
  await waitForLayout(page);
}
