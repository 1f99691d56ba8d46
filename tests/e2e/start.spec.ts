import { type App, expect, test } from '../support/app';

/** Another tab keeps the database busy until the function that this gives is called. */
async function holdDatabase(app: App) {
  const other = await app.page.context().newPage();
  await other.goto(`${app.site.url}icon.svg`);
  await other.evaluate(
    () =>
      new Promise<void>((resolve) => {
        const opening = indexedDB.open('rushlight');
        opening.onsuccess = () => {
          const records = opening.result.transaction('records', 'readwrite').objectStore('records');
          const again = () => records.count().addEventListener('success', () => resolve(again()));
          again();
        };
      }),
  );
  return () => other.close();
}

test('a start shows the cards as they were left, and keeps a tap made before the campaign is read', async ({
  app,
}) => {
  await app.open('/muster');
  await app.tap('Muster');
  await app.open('/');
  const cards = app.page.locator('.home-play');
  await expect(cards).toContainText('Food');
  const left = await cards.textContent();
  await app.saved();
  const release = await holdDatabase(app);
  await app.page.reload();
  await expect(cards).toHaveAttribute('aria-busy', 'true');
  await expect(cards).toHaveText(left);
  await app.tap(/^Food/);
  await expect(app.page.locator('h1')).toHaveCount(0);
  await release();
  await expect(app.page.locator('.party-card')).toHaveCount((await app.stored('character')).length);
  // It would be out of date after play on this screen.
  expect(await app.page.evaluate(() => localStorage.getItem('rushlight:home'))).toBeNull();
});

test('a button tapped before the campaign is read acts once it is', async ({ app }) => {
  await app.open('/');
  await app.saved();
  const release = await holdDatabase(app);
  await app.page.reload();
  await app.tap(/^I am a player/);
  await expect(app.page.locator('h1')).toHaveText('New campaign');
  await release();
  await expect(app.page.locator('h1')).toHaveText('Your villagers');
});
