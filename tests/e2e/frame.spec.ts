import { type App, expect, LAPTOP, PHONE, test } from '../support/app';

const body = (app: App) => app.page.locator('main > .body');
const scrollOf = (app: App) => body(app).evaluate((part) => part.scrollTop);

test('a tab, Back and a restart each return to the same scroll, and a second tap goes to the top', async ({
  app,
  page,
}) => {
  await app.open('/monsters');
  await body(app).evaluate((part) => part.scrollTo(0, 120));
  await page.waitForFunction(() => localStorage.getItem('rushlight:places').includes('120'));

  for (const comeBack of [
    () => app.tap('Table'),
    () => page.goBack(),
    () => app.tap('Table').then(() => page.reload()),
  ]) {
    await app.tap('Dungeon');
    await expect(page.locator('.shell')).toHaveAttribute('data-path', '/dungeons');
    await comeBack();
    await expect(page.locator('.shell')).toHaveAttribute('data-path', '/monsters');
    await expect.poll(() => scrollOf(app)).toBe(120);
  }
  await app.tap('Table');
  await expect(page).toHaveURL(/#\/$/);
});

test('on a laptop a sheet is a pane, and keys roll, undo and search', async ({ app, page }) => {
  await page.setViewportSize(LAPTOP);
  await app.open('/journal');
  await expect(page.getByRole('complementary')).toHaveCount(2);
  await page.keyboard.press('r');
  await expect(app.status).toHaveText(/^2d6/);
  await expect(page.locator('dialog[open]:not(:modal)')).toBeVisible();
  await page.keyboard.press('Control+z');
  await expect(app.status).toHaveText(/^Undone: 2d6/);
  await page.keyboard.press('Control+Shift+Z');
  await expect(app.status).toHaveText(/^2d6/);

  // The rest stays usable, and a sheet opened from there takes the pane's place.
  await app.tap('Hide the party pane', page.locator('.shell'));
  await app.tap('More', page.locator('.tabs'));
  await expect(page).toHaveURL(/journal\?menu=1$/);
  await page.setViewportSize(PHONE);
  await expect(page.locator('dialog:modal')).toBeVisible();
  await page.setViewportSize(LAPTOP);
  await expect(page.locator('dialog:modal')).toHaveCount(0);
  await page.keyboard.press('Escape');
  await expect(page.locator('dialog')).toHaveCount(0);

  await page.keyboard.press('/');
  await expect(app.top.locator('input')).toBeFocused();
  await page.keyboard.type('r/');
  await expect(app.top.locator('input')).toHaveValue('r/');
  expect((await app.storedSteps()).filter((step) => step.includes('2d6'))).toHaveLength(3);
  await page.goBack();
  await expect(page.locator('dialog')).toHaveCount(0);
});

test('a room chosen beside a pane outlasts the pane, and the strip returns to it', async ({ app, page }) => {
  await page.setViewportSize(LAPTOP);
  await app.open();
  await app.tap(/sample/);
  const dungeon = page.getByRole('navigation', { name: 'In play' }).getByRole('link', { name: /room/ });
  await app.tap(dungeon);
  await app.tap('Dice');
  await app.control('Close').waitFor();
  await app.tap(
    page
      .locator('main .map')
      .getByRole('button', { name: /^XXI\b/ })
      .first(),
  );
  await expect(page).toHaveURL(/room=/);
  const room = /room=\w+/.exec(page.url())[0];
  await app.close();
  await expect(page).toHaveURL(new RegExp(`\\?${room}$`));
  await app.tap('Party');
  await expect(page.locator('h1')).toHaveText('The party');
  await app.tap(dungeon);
  await expect(page).toHaveURL(new RegExp(`\\?${room}$`));
});
