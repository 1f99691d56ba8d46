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
