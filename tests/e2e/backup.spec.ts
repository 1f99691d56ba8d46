import { backupText, readBackup } from '../../src/store/backup-file';
import { type App, expect, test } from '../support/app';
import { downloadFile, pasteBackup, startCampaign, writeNote } from '../support/backup';

const notes = async (app: App) => (await app.stored('note')).map(({ text }) => text).sort();

async function backUp(app: App) {
  await app.open('/settings');
  return downloadFile(app, 'Back up now');
}

// With no worker the page itself commits, so its storage can be made to fail.
test.use({ serviceWorkers: 'block' });

const fillDisk = (app: App) =>
  app.page.evaluate(() => {
    IDBObjectStore.prototype.add = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });

test('a backup brings every campaign back after the browser wipes them, Undo included', async ({ app }) => {
  await writeNote(app, 'first');
  await startCampaign(app, 'Ægir’s Keep');
  await writeNote(app, 'second');
  const { name, text } = await backUp(app);
  expect(name).toMatch(/^backup-.+-\d{4}-\d\d-\d\d\.rushlight\.txt$/);
  await expect(app.page.getByText(/^Last backup today/)).toBeVisible();

  await app.page.evaluate(
    () => new Promise((done) => (indexedDB.deleteDatabase('rushlight').onsuccess = done)),
  );
  await app.reload();
  await expect(app.page.getByText('The browser has erased')).toBeVisible();
  await app.tap('Restore', app.page.locator('main'));
  const [chooser] = await Promise.all([app.page.waitForEvent('filechooser'), app.tap('Choose a file')]);
  await chooser.setFiles({
    name: 'renamed.bin',
    mimeType: 'text/plain',
    buffer: Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`),
  });
  await expect(app.page.getByRole('region', { name: 'Ægir’s Keep' })).toContainText(
    '1 note · 2 journal lines',
  );
  await app.tap('Restore 2 campaigns');
  await expect(app.page.locator('dialog')).toHaveCount(0);
  await expect(app.control('Rename Ægir’s Keep')).toBeVisible();
  await expect(app.page.getByText('The browser has erased')).toBeHidden();
  expect(await app.stored('campaign')).toHaveLength(2);
  expect(await notes(app)).toEqual(['first', 'second']);
  await app.undo();
  expect(await notes(app)).toEqual(['first']);
});

test('bad text changes nothing, and later play is kept unless Replace is chosen', async ({ app }) => {
  await writeNote(app, 'old');
  const { text } = await backUp(app);
  await writeNote(app, 'new');
  await app.open('/settings');
  await app.tap('Restore');
  for (const [bad, message] of [
    [text.slice(0, -9), 'cut short'],
    [text.replace(/\n./, '\nA'), 'damaged'],
    ['hello', 'not a Rushlight backup'],
  ]) {
    await pasteBackup(app, bad);
    await expect(app.top.getByRole('alert')).toContainText(message);
  }
  await pasteBackup(app, text);
  await app.tap('Restore 1 campaign');
  await expect(app.control('Rename New campaign (restored)')).toBeVisible();
  expect(await notes(app)).toEqual(['new', 'old', 'old']);

  await app.tap('Restore');
  await pasteBackup(app, text);
  await app.tap('Replace');
  await expect(app.top).toContainText('lost for good');
  await app.tap('Restore 1 campaign');
  await expect(app.control('Rename New campaign')).toBeVisible();
  expect(await notes(app)).toEqual(['old', 'old']);
});

test('Merge is chosen when each side has steps that the other lacks', async ({ app }) => {
  await writeNote(app, 'common');
  const early = await backUp(app);
  await writeNote(app, 'laptop');
  const late = await backUp(app);
  await app.tap('Restore');
  await pasteBackup(app, early.text);
  await app.tap('Replace');
  await app.tap('Restore 1 campaign');
  await expect(app.notice).toContainText('Restored 1 campaign');
  await writeNote(app, 'phone');
  await app.open('/settings?restore=1');
  await pasteBackup(app, late.text);
  await app.tap('Restore 1 campaign');
  await expect(app.notice).toContainText('Merged 1 change');
  expect(await notes(app)).toEqual(['common', 'laptop', 'phone']);
});

test('a player’s backup opens as theirs with its rules restored, and a GM’s campaign as a GM’s', async ({
  app,
}) => {
  await app.open('/muster');
  await app.tap(app.page.locator('.dock .main'));
  const [{ records, entries }] = (await readBackup((await backUp(app)).text)).campaigns;
  const villager = records.find(({ kind }) => kind === 'character');
  Object.assign(villager, { hp: 8, maxHp: 5 });
  Object.assign(
    records.find(({ id }) => id === 'campaign'),
    { name: 'Ann’s' },
  );
  const owned = [...records, { id: 'seat', kind: 'seat', player: 'Ann' }].map((one) => ({
    ...one,
    campaign: 'ann',
  }));
  await app.tap('Restore');
  await pasteBackup(app, await backupText({ at: 0, campaigns: [{ id: 'ann', records: owned, entries }] }));
  await app.tap('Restore 1 campaign');
  await expect(app.notice).toContainText('Restored 1 campaign');
  const playersDevice = app.page.getByRole('switch', { name: /^A player’s device/ });
  await expect(playersDevice).toBeChecked();
  expect(await app.stored('character')).toContainEqual({ ...villager, campaign: 'ann', hp: 5 });
  await app.tap(/^New campaign/);
  await expect(playersDevice).not.toBeChecked();
});

test('on a full disk a backup holds the unsaved steps, and a restore changes nothing', async ({ app }) => {
  await writeNote(app, 'saved');
  await app.saved();
  await fillDisk(app);
  await writeNote(app, 'unsaved');
  await expect(app.page.getByText('1 change not saved')).toBeVisible();
  const { text } = await backUp(app);
  await app.tap('Restore');
  await pasteBackup(app, text);
  await expect(app.top).toContainText('2 notes · 3 journal lines');
  await app.tap('Restore 1 campaign');
  await expect(app.notice).toContainText('storage is full. Nothing was changed.');
  await app.page.reload();
  await app.saved();
  expect(await notes(app)).toEqual(['saved', 'unsaved']);
});

test('when storage cannot be read, the open campaign is rescued from the page', async ({ app }) => {
  await writeNote(app, 'rescued');
  await app.saved();
  await app.page.evaluate(() => {
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException('Lost', 'UnknownError');
    };
  });
  const { text } = await backUp(app);
  await expect(app.notice).toContainText('could not all be read');
  await app.reload();
  await app.tap('Restore');
  await pasteBackup(app, text);
  await expect(app.top).toContainText('1 note · 2 journal lines');
});
