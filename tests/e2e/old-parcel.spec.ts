import { layDatabase } from '../format/dump';
import { frozen, GM } from '../format/frozen';
import { expect, test } from '../support/app';
import { pasteParcel, storedCharacter } from '../support/share';

test('a hand-in from a tablet that is not yet updated is accepted, once', async ({ app, page }) => {
  await app.open();
  await app.saved();
  await page.evaluate(layDatabase, frozen(1, 'database.json.gz'));
  await page.evaluate((id) => localStorage.setItem('rushlight:campaign', JSON.stringify(id)), GM);
  await page.reload();

  await pasteParcel(app, frozen(1, 'parcel-in.txt'));
  await expect(page.getByText(/^Wat .*joins$/)).toBeVisible();
  await expect(page.getByText('It must be updated to read your reply.')).toBeVisible();
  await app.tap('Accept');
  await expect.poll(() => storedCharacter(app, 'Wat')).toMatchObject({ player: 'Ann' });

  await pasteParcel(app, frozen(1, 'parcel-in.txt'));
  await expect(page.getByText('has already been read')).toBeVisible();
});
