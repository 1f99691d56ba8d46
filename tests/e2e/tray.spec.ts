import { expect, test } from '../support/app';

test('favourites and usage dice are added, rolled in a tap, kept, changed and removed', async ({ app }) => {
  await app.tap('Dice', (await app.open('/settings')).page.getByRole('navigation'));
  await app.tap('Name this roll');
  await app.type('Name', 'Volley');
  await app.tap('Add');
  const place = await app.control(/^Volley/).boundingBox();
  await app.tap(/^Volley/);
  await expect(app.status).toContainText('Volley: ');
  expect(await app.control(/^Volley/).boundingBox()).toEqual(place);

  await app.tap('Add a usage die');
  // A restart reopens both sheets, with the inner one on top.
  await app.reload();
  await app.type('Name', 'Oil');
  await app.tap('d8');
  await app.tap('Add');
  await app.tap(/^Oil/);
  const face = Number(await app.page.getByRole('region', { name: 'Last roll' }).locator('b').textContent());
  await app.reload();
  await expect(app.control(/^Oil/)).toContainText(face <= 2 ? 'd6' : 'd8');

  await app.tap('Edit Volley');
  await app.type('Name', 'Shoot');
  await app.tap('Remove');
  await expect(app.status).toContainText('Removed Shoot');
  expect(await app.stored('favourite-roll')).toEqual([]);
});

test('cards go to a discard pile that lasts until a shuffle, at 320 px', async ({ app }) => {
  await app.page.setViewportSize({ width: 320, height: 640 });
  await app.open('/dice');
  await app.tap('Cards');
  const deck = app.page.getByRole('region', { name: 'Major Arcana' });
  for (let draw = 0; draw < 3; draw++) await app.tap('Draw', deck);
  await app.reload();
  await expect(deck).toContainText('18 left');
  expect(
    await app.page.locator('.tray-panel').evaluate((panel) => panel.scrollWidth - panel.clientWidth),
  ).toBe(0);
  await app.tap('Discard pile, 3');
  await expect(app.top.getByRole('listitem')).toHaveCount(3);
  await app.close();
  await app.tap('Shuffle', deck);
  await expect(deck).toContainText('21 left');
});

test('shaking and vibration are off until asked for, and a refusal is explained', async ({ app }) => {
  await app.page.addInitScript(() => {
    const answers = ['denied'];
    DeviceMotionEvent.requestPermission = async () => answers.pop() ?? 'granted';
    window.buzzes = 0;
    navigator.vibrate = () => ++window.buzzes > 0;
  });
  const shake = () =>
    app.page.evaluate(async () => {
      for (const x of [0, 30, 0, -30, 0, 30]) {
        await new Promise((resolve) => setTimeout(resolve, 60));
        dispatchEvent(
          new DeviceMotionEvent('devicemotion', { accelerationIncludingGravity: { x, y: 0, z: 9.8 } }),
        );
      }
    });
  await app.open('/dice');
  await app.tap('Die of Fate');
  await shake();
  await expect(app.status).toContainText('Die of Fate');
  expect(await app.page.evaluate(() => window.buzzes)).toBe(0);

  await app.tap('Options');
  await app.tap(/^Shake to roll/);
  await expect(app.notice).toContainText('motion access');
  await app.tap(/^Shake to roll/);
  await app.tap(/^Vibrate/);
  await shake();
  await expect(app.status).toContainText('2d6: ');
  // One on switching it on, and one for the roll.
  expect(await app.page.evaluate(() => window.buzzes)).toBe(2);
});
