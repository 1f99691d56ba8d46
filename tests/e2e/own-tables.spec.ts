import { readFileSync } from 'node:fs';
import { expect, test } from '../support/app';

test('a pasted table is repaired, added and rolled', async ({ app }) => {
  await app.open('/fates');
  await app.tap('Your tables');
  await app.type('Paste a table', 'd8 Weather\n1-3 Drizzle\n3-4 Fog\n6 Hail of [[1d1+6]] stones');
  await expect(app.box('Title')).toHaveValue('Weather');
  await expect(app.top).toContainText('3 is in two rows: 1–3 and 3–4.');
  await expect(app.top).toContainText('d8 has no row 7–8.');
  await app.tap('Make 3–4 into 4');
  await expect(app.top).toContainText('No row has 5.');
  await app.tap('Make 4 into 4–5');
  await app.tap('Use d6');
  await expect(app.page.locator('.tables-fault')).toHaveCount(0);
  await app.tap('Add table');
  await app.tap('Roll');
  const result = app.page.getByRole('region', { name: 'Result' });
  await expect(result).toContainText(/Drizzle|Fog|Hail of 7 stones/);
  await app.reload();
  await app.tap(/^6 Hail/);
  await expect(result).toContainText('Hail of 7 stones');
});

test('a table is written, linked, exported and opened again', async ({ app }) => {
  await app.open('/tables');
  await app.tap('Write one');
  await app.type('Title', 'Omens');
  await app.tap('1 (empty)');
  await app.type('Result', 'A crow');
  await app.tap('Link a table in Result');
  await app.type('Find a table', 'omens');
  await app.tap(/^Omens/);
  await app.tap('Move down');
  await expect(app.box('Result')).toHaveValue('A crow [[Omens]]');
  await app.tap('Next row');
  await app.tap('Remove row');
  await expect(app.box('Die')).toHaveValue('d5');
  await expect(app.control('2 A crow [Omens]')).toBeVisible();
  const download = app.page.waitForEvent('download');
  await app.tap('Export Markdown');
  const buffer = readFileSync(await (await download).path());
  await app.tap('More');
  await app.tap('Remove this table');
  const chooser = app.page.waitForEvent('filechooser');
  await app.tap('Open a file');
  await (await chooser).setFiles({ name: 'x.md', mimeType: 'text/markdown', buffer });
  await expect(app.box('Title')).toHaveValue('Omens');
  await expect(app.top).toContainText('d5 · 5 rows');
  await expect(app.page.locator('.tables-fault')).toHaveCount(0);
});

test('a built-in table is copied with its links', async ({ app }) => {
  await app.open('/fates/wilds/discovery');
  await app.tap('Copy and edit');
  await expect(app.box('Title')).toHaveValue('Discovery (copy)');
  await expect(app.page.locator('.tables-fault')).toHaveCount(0);
  await app.tap('Roll it');
  await app.tap('Roll');
  await expect(app.page.getByRole('region', { name: 'Result' })).not.toContainText('[');
});

test('a pasted web page is read, and the guess about a header is overruled', async ({ app }) => {
  await app.open('/tables');
  await app.type('Paste a table', '<table><tr><td>Ann<td>smith<tr><td>Bo<td>cook<tr><td>Cy<td>thief</table>');
  await expect(app.top).toContainText('d2 · 2 rows');
  await app.page.getByRole('switch', { name: 'The first row is a header' }).click();
  await expect(app.top).toContainText('d3 · 3 rows');
});
