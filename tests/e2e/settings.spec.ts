import { expect, test } from '../support/app';
import { startCampaign, writeNote } from '../support/backup';

test('campaigns are started, renamed, switched and erased, down to the last', async ({ app }) => {
  await writeNote(app, 'first');
  await startCampaign(app, 'Keep');
  await app.tap('Rename Keep');
  await app.box('Name').fill('W'.repeat(80));
  await app.tap('Done');
  await app.page.setViewportSize({ width: 320, height: 640 });
  await app.tap(/^New campaign/);
  await expect(app.status).toHaveText('Wrote a note');
  expect(await app.page.locator('main > .body').evaluate((body) => body.scrollWidth)).toBe(320);

  await app.tap('Erase New campaign');
  await app.tap('Keep it');
  expect(await app.stored('note')).toHaveLength(1);
  for (const name of ['New campaign', 'W'.repeat(80)]) {
    await app.tap(`Erase ${name}`);
    await app.tap('Erase for good');
    await expect(app.notice).toContainText(`Erased ${name}.`);
  }
  await app.reload();
  expect(await app.stored('note')).toEqual([]);
  expect(await app.stored('campaign')).toMatchObject([{ name: 'New campaign' }]);
  await expect(app.page.getByText('The browser has erased')).toBeHidden();
});

test('the browser’s answers on storage and installing are shown as they come', async ({ app }) => {
  await app.open('/settings');
  await app.page.evaluate(() => {
    const answers = [false, true];
    navigator.storage.persist = async () => answers.shift();
    dispatchEvent(
      Object.assign(new Event('beforeinstallprompt'), { prompt: async () => (document.title = 'Asked') }),
    );
  });
  await app.tap('Protect');
  await expect(app.top).toContainText('The browser said no');
  await app.tap('Ask again');
  await expect(app.top).toContainText('Storage is protected');
  await app.tap('Install');
  await expect(app.page).toHaveTitle('Asked');
  await app.tap(/^Credits/);
  await expect(app.top).toContainText(
    'Rushlight is an independent production by the Rushlight maintainers and is not affiliated with Joshua McCrowell or Exalted Funeral.',
  );
});

test.describe('in an iPhone’s browser', () => {
  test.use({ userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X)' });

  test('a hint leads to the steps for installing, until dismissed', async ({ app }) => {
    await app.open();
    await app.tap(/^Install to keep/);
    await expect(app.top).toContainText('Add to Home Screen');
    await app.open();
    await app.tap('Dismiss the hint');
    await app.reload();
    await expect(app.control(/^Install to keep/)).toBeHidden();
  });

  test('a cancelled share is no backup, and one that came too late takes another tap', async ({ app }) => {
    await app.open('/settings');
    await app.page.evaluate(() => {
      const failures = ['AbortError', 'NotAllowedError'];
      navigator.canShare = () => true;
      navigator.share = async () => {
        if (failures.length > 0) throw new DOMException('', failures.shift());
      };
    });
    await app.tap('Back up now');
    await expect(app.notice).toContainText('no backup was made');
    await expect(app.top).toContainText('No backup from this device yet');
    await app.tap('Back up now');
    await app.tap(app.page.getByText('The file is ready'));
    await expect(app.top).toContainText('Last backup today');
  });
});
