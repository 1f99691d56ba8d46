import { expect, test } from '../support/app';

test('a dungeon is drawn, written and crawled, and its encounter is fought twice', async ({ app }) => {
  const { page } = app;
  await app.open('/dungeons');
  await app.tap('Draw your own');
  await app.type('Name', 'The Salt Cellars');
  await app.tap('Blank map');
  await app.tap('Add a room');
  await app.type('Room name', 'Stair');
  await app.tap(page.getByRole('region', { name: 'Map' }));
  await expect(page.locator('.tarot-room')).toHaveCount(2);
  await app.type('Room name', 'Brine well');
  await app.type('Notes', 'The rope is **rotten**.');
  await app.tap('Add an encounter');
  await page.getByLabel('Add a creature').fill('Goblin');
  await page.keyboard.press('Enter');
  await app.tap('Set a number: Goblin');
  await app.tap('Done', app.top);
  await app.tap(/^To 1/);
  await app.tap('Locked door');
  await app.close();
  await app.tap('Done');
  await app.tap('Enter');
  await expect(app.control(/^Go to 2 · Brine well/)).toContainText('Locked door');
  await app.tap(/^Go to 2 · Brine well/);
  await expect(page.locator('.tarot-key strong')).toBeInViewport();
  await app.tap('Fight: Goblin × 3');
  await expect(page.locator('h1')).toHaveText('Fight');
  expect(await app.stored('foe')).toHaveLength(3);
  await app.tap('End the fight');
  await page.goBack();
  await app.tap('Fight again: Goblin × 3');
  await expect(app.status).toContainText('Goblin × 3 joined the fight');
});

test('the players see a picture only round the rooms that they have entered', async ({ app }) => {
  const { page } = app;
  await app.open('/draw');
  const buffer = await page.screenshot();
  const chooser = page.waitForEvent('filechooser');
  await app.tap('Choose a picture');
  await (await chooser).setFiles({ name: 'map.png', mimeType: 'image/png', buffer });
  await app.tap('Add a room');
  await app.tap('Add a room');
  await app.type('Room name', 'Secret vault');
  await app.tap('Done');
  await app.tap('Enter');
  const dungeon = page.url().split('#')[1].split('?')[0];
  await app.open(`${dungeon}/print?for=players`);
  await expect(page.locator('.map-plate').first()).toBeVisible();
  await expect(page.locator('image')).toHaveCount(0);
  await app.open(`${dungeon}/players`);
  // The rooms are 120 apart.
  await expect(page.locator('clipPath circle')).toHaveAttribute('r', '54');
  await expect(page.locator('[clip-path] image')).toHaveAttribute('href', /^blob:/);
  await expect(page.locator('main')).not.toContainText('Secret vault');
});

test('the running fight is saved in a Depths area, and search finds it', async ({ app }) => {
  const { page } = app;
  await app.open('/monsters');
  await app.tap(app.control(/^Fight \w/).first());
  await app.open('/dungeons');
  await app.tap('Plumb the Depths');
  await app.tap(page.locator('.dock .main'));
  await app.tap('Save the fight here');
  await app.type('Name', 'Toll keepers');
  await app.tap('Done', app.top);
  await expect(app.control('Fight: Toll keepers')).toBeVisible();
  await app.tap('Search');
  await app.box('Search for').fill('Toll keepers');
  await app.tap(/^Toll keepers.*Encounter/);
  await expect(app.control('Fight now')).toBeVisible();
});
