import { readFileSync } from 'node:fs';
import { addLine, rollOntoMap } from '../support/almanac';
import { expect, test } from '../support/app';
import { chooseMapTool, drag, drawSampleMap, tapMap } from '../support/map';
import { createRivalSteadings } from '../support/steadings';
import { addTravellers } from '../support/travel';

test('a home village is rolled, and then mapped with the guide', { tag: '@slow' }, async ({ app }) => {
  await app.open('/world/village');
  await app.type('Name', 'Keld');
  await app.tap('Roll the village');
  await app.tap('Draw it together');
  const guide = app.page.getByRole('region', { name: 'Guide' });
  await app.tap('Draw: site');
  await tapMap(app, [0.5, 0.5]);
  for (let step = 1; step < 4; step++) await app.tap('Next step');
  await app.reload();
  await expect(guide).toContainText('4/6 What it needs');
  await app.tap('Checklist');
  await app.tap('Add all that is missing');
  await app.tap('Next step');
  await app.tap('Next step');
  await app.tap('Home');
  await app.tap('Market');
  await app.type('Who', 'Olo');
  await app.tap('Record it');
  await app.tap('Finish');
  await expect(guide).toBeHidden();
  const [keld, ...inside] = await app.stored('place');
  expect(await app.stored('steading')).toMatchObject([{ place: keld.id, type: 'village' }]);
  expect(inside.slice(0, 4)).toMatchObject([
    { type: 'site', map: keld.id },
    { name: 'Market' },
    { name: 'Hall' },
    { name: 'Shrine' },
  ]);
  await app.open(`/world/place/${inside[1].id}`);
  await expect(app.page.getByText('Home: Olo')).toBeVisible();
});

test('a map is drawn by touch, edited, and shown to the players without its secrets', {
  tag: '@slow',
}, async ({ app }) => {
  const { page } = app;
  await app.open('/world');
  await drawSampleMap(app);
  const drawn = await app.stored('place');
  const [marches, mirkholt, oxford, hole] = drawn;
  expect(drawn.map(({ within }) => within)).toEqual([undefined, marches.id, marches.id, mirkholt.id]);
  expect(await app.stored('steading')).toMatchObject([{ place: oxford.id, type: 'town' }]);
  await expect(page.locator('.map text')).toHaveCount(5);
  await expect(page.locator('[data-party]')).toBeVisible();

  await tapMap(app, [0.25, 0.65]);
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
  await chooseMapTool(app, 'Road');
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
  await tapMap(app, [0.5, 0.5]);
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
  await tapMap(app, [0.5, 0.65]);
  await expect(app.status).toContainText('Moved Wyrm Hole');
  expect((await app.stored('place'))[3].within).toBe(marches.id);
  await app.tap('Remove');
  await app.undo();
  await app.reload();
  expect((await app.stored('place'))[3]).toMatchObject({ id: hole.id, hidden: true });

  // By keyboard alone: a road east from the middle of the view.
  await app.control('Add').press('Enter');
  await app.control('Road').press('Enter');
  await expect(page.locator('.map')).toBeFocused();
  for (const key of ['Enter', 'ArrowRight', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await app.control('Finish').press('Enter');
  const [west, east] = (await app.stored('way'))[1].points as { x: number; y: number }[];
  expect([east.x > west.x, east.y]).toEqual([true, west.y]);

  await app.tap('More');
  await app.tap('Print or export');
  const saving = page.waitForEvent('download');
  await app.tap('PNG');
  expect(readFileSync(await (await saving).path()).toString('latin1', 1, 4)).toBe('PNG');

  await app.open('/world/main/players');
  await expect(page.locator('.map')).toContainText('Oxford');
  expect(await page.content()).not.toContain('Wyrm Hole');
  await app.tap('Zoom in');
  await app.tap('Zoom in');
  const { x } = await page.locator('.map-sheet').boundingBox();
  const { width } = await page.locator('.map').boundingBox();
  await tapMap(app, [0.4, 0.5]);
  await expect
    .poll(async () => (await page.locator('.map-sheet').boundingBox()).x - x)
    .toBeCloseTo(width / 10, -1);
});

test('linked steadings are updated in one step, which is undone', async ({ app }) => {
  await createRivalSteadings(app);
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
  await expect(card('Want: Irongate')).toContainText(/Population \w+ to /);
});

test('the party travels between two steadings, by the almanac', { tag: '@slow' }, async ({ app }) => {
  await addTravellers(app, 40);
  const region = await rollOntoMap(app, 'region-name');
  await app.open(`/world/place/${region.id}`);
  await app.tap(/^Add place tags/);
  await app.tap('Safe');
  await app.close();
  await addLine(app, 'a Danger', 'A washed-out ford');
  await app.tap('Put the party here');
  const home = await rollOntoMap(app, 'steading');
  const away = await rollOntoMap(app, 'steading');
  await app.open(`/world/place/${home.id}`);
  await app.tap('Put the party here');
  await app.open(`/world/place/${away.id}`);
  await app.tap('Travel here');
  await expect(app.box('Where to')).toHaveValue(away.name);
  await expect(app.control(/^Safe\s*eat/)).toHaveAttribute('aria-pressed', 'true');
  await app.tap('Days on foot: more');
  await app.tap('Start');
  await app.tap('Danger');
  await app.tap(/^A washed-out ford/);
  await app.tap('Roll one instead');
  await expect(app.control('Roll again').last()).toBeVisible();
  await app.close();
  await app.tap('Arrive');
  expect(await app.stored('prepared')).toMatchObject([{ used: true }]);
  expect(await app.stored('world')).toMatchObject([{ party: away.id }]);
  await app.tap('To a place on the map');
  await app.tap(app.top.getByRole('button', { name: home.name }).filter({ hasText: 'Steading' }));
  await expect(app.control(/Took 4 days last time/)).toBeVisible();
  await expect(app.top.locator('.figure b')).toHaveText('4 days');
});
