import { readFileSync } from 'node:fs';
import { expect, test } from '../support/app';
import { foundRivals } from '../support/update';
import { drag, drawMarches, takeTool, touch } from '../support/world';

test('a map is drawn by touch, edited, and shown to the players without its secrets', async ({ app }) => {
  const { page } = app;
  await app.open('/world');
  await drawMarches(app);
  const drawn = await app.stored('place');
  const [marches, mirkholt, oxford, hole] = drawn;
  expect(drawn.map(({ within }) => within)).toEqual([undefined, marches.id, marches.id, mirkholt.id]);
  expect(await app.stored('steading')).toMatchObject([{ place: oxford.id, type: 'town' }]);
  await expect(page.locator('.map text')).toHaveCount(5);
  await expect(page.locator('[data-party]')).toBeVisible();

  await touch(app, [0.25, 0.65]);
  await expect(app.box('Name')).toHaveValue('Oxford');
  await app.tap('Done');

  // One finger on a place pans, and so do two with a pen in hand. Neither marks the map.
  const view = () => page.locator('.map-sheet').getAttribute('style');
  const before = await view();
  await drag(app, [
    [0.25, 0.65],
    [0.35, 0.6],
    [0.45, 0.6],
  ]);
  const panned = await view();
  expect(panned).not.toBe(before);
  await takeTool(app, 'Road');
  await drag(
    app,
    [
      [0.5, 0.3],
      [0.4, 0.3],
      [0.3, 0.3],
    ],
    [
      [0.7, 0.5],
      [0.6, 0.5],
      [0.5, 0.5],
    ],
  );
  expect(await view()).not.toBe(panned);
  await touch(app, [0.5, 0.5]);
  await app.tap('Finish');
  await expect(app.notice).toContainText('A road needs at least two points.');
  await app.tap('Cancel');
  expect(await app.stored('place')).toEqual(drawn);
  expect(await app.stored('way')).toHaveLength(1);

  await app.tap('List');
  await expect(app.top.locator('li li li')).toContainText('Wyrm Hole');
  await app.tap(/^Wyrm Hole/);
  await app.tap('Move');
  await app.tap('Fit the map');
  await touch(app, [0.5, 0.65]);
  await expect(app.status).toContainText('Moved Wyrm Hole');
  expect((await app.stored('place'))[3].within).toBe(marches.id);
  await app.tap('Remove');
  await app.undo();
  await app.reload();
  expect((await app.stored('place'))[3]).toMatchObject({ id: hole.id, hidden: true });

  await app.tap('More');
  await app.tap('Print or export');
  const saving = page.waitForEvent('download');
  await app.tap('PNG');
  expect(readFileSync(await (await saving).path()).toString('latin1', 1, 4)).toBe('PNG');

  await app.open('/world/main/players');
  await expect(page.locator('.map')).toContainText('Oxford');
  expect(await page.content()).not.toContain('Wyrm Hole');
});

test('linked steadings are updated in one step, which is undone', async ({ app }) => {
  await foundRivals(app);
  const before = await app.stored('steading');
  await app.open('/world/update');
  const card = (name: string) => app.page.getByRole('region', { name, exact: true });
  await expect(card('Opportunity: Irongate')).toContainText('Guard against Militia');
  await expect(card('Opportunity: Irongate')).toContainText('No change');
  await app.tap('Rations apart: less');
  await app.tap('−Population', card('Want: Irongate'));
  await app.reload();
  await expect(card('Opportunity: Irongate')).toContainText('Defenses Guard to Watch');
  await app.tap(/^Update \d/);
  await expect(card('Read to the players')).toContainText('Irongate marches on Pigton.');
  expect((await app.stored('steading'))[1]).toMatchObject({ population: 0, defenses: 2 });
  await app.tap('Update again');
  await expect(card('Embattled: Pigton')).toBeVisible();
  await app.undo();
  expect(await app.stored('steading')).toEqual(before);
  expect(await app.stored('steading-attack')).toEqual([]);
});
