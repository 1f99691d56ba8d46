import { dumpDatabase, layDatabase } from '../format/dump';
import { FROZEN_FORMATS, frozen, GM } from '../format/frozen';
import { type App, expect, test } from '../support/app';
import { openCampaign } from '../support/every-kind';
import { killer } from '../support/kill';

/** A page of the app's origin that does not run the app. */
const openBlank = ({ page, site }: App) => page.goto(`${site.url}licences.txt`);

async function lay(app: App, dump) {
  await app.saved();
  await openBlank(app);
  await app.page.evaluate(layDatabase, dump);
  await app.page.evaluate((id) => localStorage.setItem('rushlight:campaign', JSON.stringify(id)), GM);
}

async function expectWhole(app: App) {
  await app.open('/party');
  await expect(app.page.getByText('Hilda').first()).toBeVisible();
  await expect(app.page.getByText(/set aside/)).toHaveCount(0);
  await app.tap('Undo: Removed a note');
  await app.open('/journal');
  await expect(app.page.getByText('Gone', { exact: true })).toBeVisible();
}

for (const format of FROZEN_FORMATS) {
  test(`a database of format ${format} opens, and its last step can be undone`, async ({ app }) => {
    await lay(await app.open(), frozen(format, 'database.json.gz'));
    await expectWhole(app);
  });
}

/** Runs in the page. Gives a format 1 database a long journal in the player's campaign. */
function lengthenJournal(lines: number) {
  return new Promise((resolve) => {
    const opening = indexedDB.open('rushlight');
    opening.onsuccess = () => {
      const tx = opening.result.transaction('entries', 'readwrite');
      const line = { campaign: 'ann-frozen', device: 'old', at: 0, text: 'Rolled', changes: [], faces: [] };
      for (let seq = 1000; seq < 1000 + lines; seq++)
        tx.objectStore('entries').add({ ...line, id: `0${seq}`, seq });
      tx.oncomplete = () => resolve(opening.result.close());
    };
  });
}

test('a browser killed during the upgrade keeps the old data, and the next start finishes it', {
  tag: '@slow',
}, async ({ launch, site }) => {
  const app = await launch();
  await lay(app, frozen(1, 'database.json.gz'));
  await app.page.evaluate(lengthenJournal, 2000);
  const before = JSON.stringify(await app.page.evaluate(dumpDatabase));
  // Holds the upgrade open at its last write, when the old stores are gone.
  await app.page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      const hold = () => this.count().addEventListener('success', hold);
      if (this.name === 'heads' && args[0].campaign === 'gm-frozen') {
        hold();
        document.documentElement.dataset.held = '';
      }
      return put.apply(this, args);
    };
  });
  await app.page.goto(site.url);
  await expect(app.page.getByRole('progressbar', { name: 'Updating your campaigns' })).toBeVisible();
  await expect(app.page.locator('html[data-held]')).toBeAttached();
  await (await killer(app))();

  // With the upgrade's code out of reach, the start fails and the database can be seen as it lies.
  site.intercept = ({ url }, response) => /assets\/store-/.test(url) && !!response.writeHead(404).end();
  const again = await launch('gm', ['--disk-cache-size=1']);
  await expect(again.page.getByText('Nothing has been deleted')).toBeVisible();
  expect(JSON.stringify(await again.page.evaluate(dumpDatabase))).toBe(before);
  site.intercept = undefined;
  // The kill may have lost the note of which campaign was open.
  await openCampaign(again, GM);
  await expectWhole(again);
});
