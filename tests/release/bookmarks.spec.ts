import { readdirSync, readFileSync } from 'node:fs';
import type { Browser, Page } from '@playwright/test';
import { layDatabase } from '../format/dump';
import { GM } from '../format/frozen';
import { App, DEVICE, expect, test } from '../support/app';
import { NO_RELEASE } from '../support/builds';
import { addressIn, everyKind } from '../support/every-kind';
import { routeOf } from '../support/screen-list';
import { Site } from '../support/site';
import { SCREENS, SELECTIONS, SHEETS, VARIANTS } from './bookmarks';
import { inRelease, RELEASE_FOLDER } from './release';

test.skip(!RELEASE_FOLDER, NO_RELEASE);

const NOT_A_SCREEN = /Off the map|set aside|went wrong|screen broke|no longer here|^Gone$/;
/** The fight was a sheet, and is now a screen. */
const MOVED = { '/party?fight=1': ['Fight'] };

function inReleasedSource(pattern: RegExp, file = /\.tsx?$/) {
  return readdirSync(inRelease('src'), { recursive: true, encoding: 'utf8' })
    .filter((name) => file.test(name))
    .flatMap((name) => [...readFileSync(inRelease(`src/${name}`), 'utf8').matchAll(pattern)])
    .map(([, name]) => name);
}

const namesIn = (address: string) => [...new URLSearchParams(address.split('?')[1]).keys()];

/** The screen's title, and then each open sheet's. */
const titlesOn = (page: Page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('h1, dialog[open]')].map(
      (one) => (one.querySelector('h2') ?? one).textContent,
    ),
  );

const sites: Site[] = [];
test.afterEach(() => Promise.all(sites.splice(0).map((site) => site.stop())));

async function startOn(browser: Browser, folder: string, database) {
  const site = await new Site('/', folder).start();
  sites.push(site);
  const page = await browser.newPage({ ...DEVICE, serviceWorkers: 'block' });
  await page.goto(`${site.url}licences.txt`);
  await page.evaluate(layDatabase, database);
  await page.evaluate((id) => {
    localStorage.setItem('rushlight:campaign', JSON.stringify(id));
    localStorage.setItem('rushlight:party/compact', 'true');
  }, GM);
  return new App(page, site).open('/credits');
}

/** Opens each address in both builds. The release shows that it is real, and what it should lead to. */
async function compare(browser: Browser, addresses: string[], selections: object, database = everyKind(1)) {
  const apps = await Promise.all(
    [inRelease('dist/app'), 'dist/app'].map((folder) => startOn(browser, folder, database)),
  );
  const [then, now] = apps.map(({ page }) => page);
  for (const address of [...addresses, ...Object.keys(selections)]) {
    await Promise.all(apps.map((app) => app.open(addressIn(database, address))));
    // Some sheets are of the selected room.
    const sheets = address in selections ? 0 : namesIn(address).filter((name) => name !== 'room').length;
    await expect(async () => {
      const titles = await titlesOn(then);
      expect(titles, `${address} in the release`).toHaveLength(1 + sheets);
      expect(await titlesOn(now), address).toEqual(MOVED[address] ?? titles);
    }).toPass({ timeout: 20_000, intervals: [20, 50, 100] });
    for (const page of [then, now]) {
      if (address in selections)
        await expect(page.locator(selections[address]).first(), address).toBeVisible();
      await expect(page.getByText(NOT_A_SCREEN), address).toHaveCount(0);
    }
  }
  expect(apps.flatMap((app) => app.problems)).toEqual([]);
  await Promise.all([then.close(), now.close()]);
}

test('the bookmarks name every route, sheet and selection in the release’s source', () => {
  const routes = inReleasedSource(/path: '(\/[^']*)'/g, /features?\.ts$/);
  expect(routes.length).toBeGreaterThan(40);
  const reached = SCREENS.map((address) => routeOf(address.replaceAll('$', '')).path);
  expect(routes.filter((path) => !reached.includes(path))).toEqual([]);

  const names = inReleasedSource(/\b(?:sheet|param)\('([\w-]+)'\)/g);
  expect(names.length).toBeGreaterThan(100);
  const used = [{ sheets: SHEETS, selections: SELECTIONS }, ...Object.values(VARIANTS)]
    .flatMap(({ sheets, selections }) => [...sheets, ...Object.keys(selections)])
    .flatMap(namesIn);
  expect(names.filter((name) => !used.includes(name))).toEqual([]);
});

test('every route opens the screen that it did', ({ browser }) => compare(browser, SCREENS, {}));

test('every sheet opens over the screen that it did', ({ browser }) => compare(browser, SHEETS, {}));

test('every selection is made as it was', ({ browser }) => compare(browser, [], SELECTIONS));

for (const [name, { change, sheets, selections }] of Object.entries(VARIANTS)) {
  test(`and so in a campaign ${name}`, ({ browser }) => {
    const database = everyKind(1);
    const { records } = database.stores;
    records.rows = records.rows.flatMap(change);
    return compare(browser, sheets, selections, database);
  });
}
