import { expect, test } from '../support/app';

test('the party enters, loots and moves on, and the home card says where', async ({ app }) => {
  await app.open('/deal');
  await app.type('Rooms', '21');
  await app.tap('Deal');
  const dining = app.page.locator('.tarot-room[aria-label^="IX ·"]');
  await app.tap(dining);
  expect((await dining.boundingBox())?.width).toBeGreaterThanOrEqual(44);
  await app.tap('Enter');
  await app.tap('Loot');
  await expect(app.page.locator('.tarot-looted')).toContainText('Small Change');
  await app.tap(app.page.getByRole('button', { name: /^Go to/ }).first());
  await expect(app.page.locator('.tarot-pane h2')).not.toContainText('Dining');
  await app.undo();
  await expect(app.page.locator('.tarot-pane h2')).toContainText('Dining');
  await app.tap('Table');
  await expect(app.page.getByText('In IX, Dining room · 1 of 21 rooms seen')).toBeVisible();
});

test('a room name of 77 letters fits on screen and in print, and only the key scrolls', {
  tag: '@slow',
}, async ({ app }) => {
  const { page } = app;
  const name = 'The Long Gallery of the Forty Weeping Abbots Who Would Not Give Up Their Mead';
  await page.setViewportSize({ width: 375, height: 667 });
  await app.open('/realms');
  await app.tap(/^The Hive Abbey/);
  await app.tap('Copy and edit');
  await page.getByLabel('Introduction').waitFor();
  await app.tap(/^I · Porter/);
  await app.type('Name', name);
  await app.close();
  await app.open('/deal');
  await app.tap('Copy of The Hive Abbey');
  await app.tap('21 rooms');
  await app.tap('Deal');
  await app.tap(page.locator('.tarot-room[aria-label^="I ·"]'));
  await app.tap('Enter');
  await expect(page.locator('.tarot-pane h2')).toBeInViewport({ ratio: 1 });
  await page.screenshot({ path: 'screens/phone-long-name.png' });
  expect((await page.locator('.tarot-key').boundingBox())?.height).toBeGreaterThan(44);
  expect(await page.locator('.tarot-dungeon').evaluate((body) => body.scrollHeight - body.clientHeight)).toBe(
    0,
  );

  await app.tap('More');
  await app.tap('Print or export');
  const plate = page.locator('.body > .map-plate');
  const [frame, line] = [await plate.boundingBox(), await plate.getByText(name).boundingBox()];
  await page.screenshot({ path: 'screens/phone-long-name-print.png' });
  expect(line.width).toBeGreaterThan(frame.width / 3);
  expect(line.x + line.width).toBeLessThan(frame.x + frame.width);
});
