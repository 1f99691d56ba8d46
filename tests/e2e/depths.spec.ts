import { readFileSync } from 'node:fs';
import { expect, test } from '../support/app';

test('a dungeon is rolled in a tap, branches, and is explored to its end', async ({ app }) => {
  await app.open('/dungeons');
  await app.tap('Plumb the Depths');
  await app.tap('Change the name or foundation');
  await app.type('Name', 'Korvenhald');
  // Picks another size first, as a dungeon that was rolled small keeps its rolled number of themes.
  for (const size of [/^12 huge/, /^1–3 small/]) {
    await app.tap(/^\d+ Size /);
    await app.tap(size);
    await expect(app.page.locator('dialog[open]')).toHaveCount(1);
  }
  await app.close();
  await expect(app.control(/: 0 of 2$/)).toHaveCount(2);

  await app.tap('See What They Find');
  await app.tap('See What They Find');
  await app.tap(/^1\. /);
  await app.tap('Go here');
  await app.tap('See What They Find');
  const [first, ...rest] = await app.stored('depths-area');
  expect(rest.map(({ from }) => from)).toEqual([first?.id, first?.id]);

  const done = app.page.locator('.depths-done');
  while (!(await done.isVisible())) await app.tap('See What They Find');
  await expect(app.control(/: 2 of 2$/)).toHaveCount(2);
  await app.reload();
  await expect(done).toContainText('Fully explored');
  await app.open('/');
  await expect(app.control(/^Korvenhald.*fully explored/)).toBeVisible();
});

test('a dungeon from the Fates keeps what was rolled', async ({ app }) => {
  await app.open('/fates/wilds/dungeon');
  const make = app.control('Make it a dungeon');
  await app.tap(app.page.locator('.dock .main'));
  await make.waitFor();
  const rolled = await app.page.locator('.prompt p').innerText();
  await app.tap(make);
  await app.control('See What They Find').waitFor();
  await expect(app.page.locator('.prompt p')).toHaveText(rolled);
});

test('the players’ view and export hold the areas, and nothing of the GM’s', async ({ app }) => {
  const { page } = app;
  await app.open('/dungeons');
  await app.tap('Plumb the Depths');
  await app.tap('See What They Find');
  await app.tap('Change this area');
  await app.type('Name', 'Well');
  await app.type('Notes', 'The floor is false');
  await app.close();
  await app.saved();
  const [{ id, name }] = await app.stored('depths');
  await app.open(`/depths/${id}/print`);
  await expect(page.locator('.printed')).toContainText('The floor is false');
  await app.tap('Players’');
  await expect(page.locator('.printed')).not.toContainText('The floor is false');
  const download = page.waitForEvent('download');
  await app.tap('SVG');
  const svg = readFileSync(await (await download).path(), 'utf8');
  expect(svg).toContain('1. Well');
  expect(svg).not.toContain(name);
  await app.open(`/depths/${id}/players`);
  await expect(page.locator('.map-names')).toHaveText('1 Well');
  await expect(page.locator('body')).not.toContainText(name);
});
