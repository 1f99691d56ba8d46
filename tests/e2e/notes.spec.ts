import { readFile } from 'node:fs/promises';
import { strFromU8, unzipSync } from 'fflate';
import { type App, expect, test } from '../support/app';
import { writeNote } from '../support/backup';

const option = (app: App, name: RegExp) => app.page.getByRole('option', { name }).first();

test('a note links by touch and by keys, follows a new name, is mentioned, found and exported', async ({
  app,
}) => {
  const note = app.page.locator('.journal-note');
  await app.open('/journal');
  const box = app.box('New note');
  await box.pressSequentially('Ask @Old Tom');
  await app.tap(option(app, /Old Tom New person/));
  await box.pressSequentially(' of the @owlb');
  await option(app, /Owlbear/).waitFor();
  await box.press('Enter');
  await expect(box).toHaveValue('Ask @Old Tom of the @Owlbear');
  await app.tap('Add note');

  await app.tap('Old Tom', note);
  await expect(app.page.getByRole('region', { name: 'Mentioned in' })).toContainText(
    'Ask Old Tom of the Owlbear',
  );
  await app.tap('Open');
  await app.type('Name', 'Thomas');
  await app.open('/journal');
  await expect(note).toContainText('Ask Thomas of the Owlbear');
  await app.tap('Search');
  await app.box('Search for').fill('ask thomas');
  await expect(app.control(/^Ask Thomas of the Owlbear/)).toBeVisible();

  await app.open('/settings');
  await app.tap(/^Export to Obsidian/);
  const [file] = await Promise.all([app.page.waitForEvent('download'), app.tap('Export the zip')]);
  const files = unzipSync(await readFile(await file.path()));
  expect(Object.keys(files)).toContain('People/Thomas.md');
  const path = Object.keys(files).find((one) => one.startsWith('Notes/'));
  expect(strFromU8(files[path])).toContain('Ask [[People/Thomas|Thomas]] of the Owlbear');
});

test('a note draws Markdown and never HTML, and its dice roll', async ({ app }) => {
  const note = app.page.locator('.journal-note');
  await writeNote(
    app,
    '**Trap** 2d6+1\n<img src=x> ![map](https://example.org/a.png) [run](javascript:x) @[Olo](person:gone)',
  );
  await expect(note.locator('strong')).toHaveText('Trap');
  await expect(note).toContainText('<img src=x> map [run](javascript:x) Olo');
  await expect(note.locator('img')).toHaveCount(0);
  await expect(note.getByRole('link')).toHaveText(['2d6+1', 'map']);
  await app.tap('Roll 2d6+1', note);
  await expect(app.status).toContainText('2d6+1: ');

  await note.getByRole('button').tap({ position: { x: 10, y: 10 } });
  await app.tap(app.box('Note'));
  await app.box('Note').fill('Beware @owlb');
  await option(app, /Owlbear/).waitFor();
  await app.box('Note').press('Escape');
  await expect(option(app, /Owlbear/)).toBeHidden();
  await app.box('Note').pressSequentially('e');
  await app.tap(option(app, /Owlbear/));
  await expect(app.box('Note')).toBeFocused();
  await app.tap('Done');
  await expect(note.getByRole('link')).toHaveText(['Owlbear']);
  await app.undo();
  await expect(note).toContainText('Trap');
});

test('a player’s @ offers none of the GM’s things', async ({ app }) => {
  await app.open('/muster');
  await app.tap(app.page.getByRole('button', { name: /^Muster/ }));
  const [{ id, name }] = await app.stored('character');
  await app.page.evaluate(() => localStorage.setItem('rushlight:role', '"player"'));
  await app.open(`/party/${id}`);
  await app.reload();
  await app.box('Notes').fill(`@${name.slice(0, 4)}`);
  await expect(app.page.getByRole('option').first()).toBeVisible();
  await app.box('Notes').fill('@Owlbear');
  await expect(app.page.getByRole('option')).toHaveCount(0);
});
