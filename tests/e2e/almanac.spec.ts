import { addLine, rollOntoMap } from '../support/almanac';
import { expect, test } from '../support/app';

test('a rolled dungeon goes on the map, and opens from its page', async ({ app }) => {
  const { id, name } = await rollOntoMap(app, 'dungeon');
  await app.open(`/world/place/${id}`);
  await app.tap('Open the dungeon');
  await expect(app.page).toHaveURL(/depths/);
  await expect(app.page.locator('h1')).toHaveText(name);
  await app.tap('More');
  await app.tap('Show on the world map');
  await expect(app.page).toHaveURL(new RegExp(`place=${id}`));
});

test('a front keeps its portents and its sign', async ({ app }) => {
  await app.open('/world/fronts');
  await addLine(app, 'a new front', 'The Fen rises');
  await addLine(app, 'a portent', 'Wells sour');
  await app.tap('Wells sour');
  await app.reload();
  await expect(
    app.page.getByRole('main').getByText('Every portent has come to pass. The doom is at hand.'),
  ).toBeVisible();
  await app.tap('Edit Wells sour');
  await app.type('Portent', 'Wells run dry');
  await app.tap('Done');
  expect(await app.stored('portent')).toMatchObject([{ text: 'Wells run dry', passed: true }]);
  await app.tap('Place a sign');
  expect(await app.stored('place')).toMatchObject([{ type: 'sign', name: '', hidden: true }]);
});
