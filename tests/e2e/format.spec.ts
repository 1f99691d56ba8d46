import { layDatabase } from '../format/dump';
import { FROZEN_FORMATS, frozen, GM } from '../format/frozen';
import { expect, test } from '../support/app';

for (const format of FROZEN_FORMATS) {
  test(`a database of format ${format} opens, and its last step can be undone`, async ({ app }) => {
    await app.open();
    await app.saved();
    await app.page.evaluate(layDatabase, frozen(format, 'database.json.gz'));
    await app.page.evaluate((id) => localStorage.setItem('rushlight:campaign', JSON.stringify(id)), GM);
    await app.page.reload();
    await app.open('/party');
    await expect(app.page.getByText('Hilda').first()).toBeVisible();
    await expect(app.page.getByText(/set aside/)).toHaveCount(0);
    await app.tap('Undo: Removed a note');
    await app.open('/journal');
    await expect(app.page.getByText('Gone', { exact: true })).toBeVisible();
  });
}
