import { expect, test } from '../support/app';

test('a card is dragged only in Move, and a cut passage is warned of', async ({ app }) => {
  const { page } = app;
  await app.open('/deal');
  await app.tap('Loop');
  await app.tap(page.locator('.dock .main'));
  const cards = page.locator('.tarot-room');
  await expect(cards).toHaveCount(9);
  await app.open(`${page.url().split('#')[1].split('?')[0]}/edit`);
  await expect(page.locator('h1')).toHaveText('Edit the map');
  const drag = async () => {
    await cards.first().hover();
    const box = await cards.first().boundingBox();
    await page.mouse.down();
    await page.mouse.move((box?.x ?? 0) + 20, (box?.y ?? 0) + 90, { steps: 3 });
    await page.mouse.up();
  };
  await drag();
  await expect(app.status).toContainText('Dealt');
  await app.tap('Move');
  await drag();
  await expect(app.status).toContainText('Moved');
  for (let cuts = 0; cuts < 2; cuts++) {
    await app.tap(app.control(/^To /).first());
    await app.tap('Cut this passage');
    await expect(page.locator('dialog[open]')).toHaveCount(0);
  }
  await expect(app.control(/is cut off/).first()).toBeVisible();
});
