import { type App, expect, test } from '../support/app';
import { playEvening } from '../support/evening';

/** What each tool shows. */
async function screenContents(app: App) {
  const seen: string[] = [];
  const [dungeon] = await app.stored('tarot-dungeon');
  for (const [route, sign] of [
    ['/party', 'article'],
    ['/dice', '.die'],
    [`/tarot/${dungeon.id}`, '.tarot-room'],
    ['/chase', 'h1:has-text("round 2")'],
  ]) {
    await app.open(route);
    await app.page.locator(`main ${sign}`).first().waitFor();
    if (route === '/dice') await app.page.getByRole('region', { name: 'Last roll' }).waitFor();
    seen.push(await app.page.getByRole('main').ariaSnapshot());
  }
  return seen;
}

for (const base of ['/', '/games/rush.light/']) {
  test.describe(`under ${base}`, { tag: base === '/' ? [] : '@slow' }, () => {
    test.use({ base });

    test('an evening is all there after a restart with no server, and play goes on', async ({
      launch,
      site,
    }) => {
      site.precachesAll = true;
      const first = await launch();
      await first.readyOffline();
      await playEvening(first);
      const before = await screenContents(first);
      await first.quit();
      await site.stop();

      const app = await launch();
      await expect(app.page.locator('h1')).toHaveText('Chase · round 2');
      expect(await screenContents(app)).toEqual(before);
      expect(await app.stored('character')).toHaveLength(12);
      expect(await app.stored('party')).toMatchObject([{ rations: 48 }]);

      await app.undo();
      await expect(app.page.locator('h1')).toHaveText('Chase · round 1');
      await app.readyOffline();
      // A screen that was never opened while there was a server.
      await app.open('/journal');
      await expect(app.page.getByRole('main')).toContainText('Ate 12 rations');
    });
  });
}
