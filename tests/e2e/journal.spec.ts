import { expect, test } from '../support/app';
import { downloadFile, writeNote } from '../support/backup';

test('notes are kept half-typed, edited, removed, filtered and exported', async ({ app }) => {
  const lines = app.page.locator('main li');
  await app.open('/journal');
  await app.box('New note').fill('<b>Olo</b> lies');
  await app.reload();
  await app.tap('Add note');
  await writeNote(app, 'Hilda owes');
  await app.tap(/Hilda owes/);
  await app.box('Note').fill('Hilda paid');
  await app.tap('Done');
  await app.tap(/Olo/);
  await app.tap('Remove');
  await expect(app.control(/Olo/)).toBeHidden();
  await app.undo();
  await expect(lines).toContainText([
    'Removed a note',
    'Changed a note',
    'Hilda paid',
    '<b>Olo</b> lies',
    'The campaign begins',
  ]);
  await expect(lines).toHaveCount(5);
  await expect(lines.locator('s')).toHaveText('Removed a note');

  const { name, text } = await downloadFile(app, 'Export journal as Markdown');
  expect(name).toMatch(/^new-campaign-journal-[\d-]+\.md$/);
  expect(text).toMatch(/begins.*\\<b\\>Olo.*Hilda paid.*~~Removed a note~~/s);
  await app.tap('Notes only');
  await expect(lines).toHaveText([/Hilda paid/, /Olo/]);
});

test('a long journal is shown a page at a time', async ({ app }) => {
  await app.open('/journal');
  await app.page.evaluate(async () => {
    const box = document.querySelector('textarea');
    for (let n = 1; n <= 105; n++) {
      box.value = `Note ${n}`;
      box.dispatchEvent(new Event('input'));
      await new Promise((done) => setTimeout(done));
      document.querySelector('.journal-composer button').click();
    }
  });
  await app.reload();
  await expect(app.page.locator('main li')).toHaveCount(100);
  await app.tap('Show earlier');
  await expect(app.page.locator('main li')).toHaveCount(106);
  await expect(app.control('Show earlier')).toBeHidden();
});
