import { expect, test } from '../support/app';

test('the tray opens over a screen, builds a pool, repeats it, lists it, and Back closes it', async ({
  app,
}) => {
  await app.open('/settings');
  await app.tap('Dice');
  for (const name of ['d6', 'd6', '+1', '+1', '−1', 'Roll']) await app.tap(name);
  await expect(app.box('Roll')).toHaveValue('2d6+1');

  const lastRoll = app.page.getByRole('region', { name: 'Last roll' });
  const names = await lastRoll.getByRole('img').evaluateAll((dice) => dice.map((die) => die.ariaLabel ?? ''));
  expect(names).toEqual([expect.stringMatching(/^d6: [1-6]$/), expect.stringMatching(/^d6: [1-6]$/)]);
  const total = Number(names[0].at(-1)) + Number(names[1].at(-1)) + 1;
  await expect(lastRoll.locator('b')).toHaveText(String(total));
  await expect(lastRoll).toContainText(total >= 10 ? '10+' : total >= 7 ? '7–9' : '6−');

  await app.tap('Roll');
  await app.tap('d20');
  await expect(app.box('Roll')).toHaveValue('1d20');
  await app.reload();
  await expect(app.box('Roll')).toHaveValue('1d20');
  await app.tap('Past');
  await expect(app.page.getByRole('region', { name: 'Past rolls' }).getByRole('button')).toHaveCount(2);

  await app.page.goBack();
  await expect(app.page.getByRole('dialog')).toHaveCount(0);
  await expect(app.page.locator('h1')).toHaveText('Settings');
});

test('Roll lights under a finger, and the dice tumble for each roll unless motion is reduced', async ({
  app,
}) => {
  await app.open('/dice');
  await app.page.evaluate(() => {
    const { animate } = Element.prototype;
    window.tumbles = 0;
    Element.prototype.animate = function (...given) {
      window.tumbles++;
      return animate.apply(this, given);
    };
  });
  const roll = app.control('Roll');
  await roll.hover();
  await app.page.mouse.down();
  await expect(roll).not.toHaveCSS('box-shadow', 'none');
  await app.page.mouse.up();
  await expect(roll).toHaveCSS('box-shadow', 'none');
  await expect(app.status).toContainText('2d6: ');
  await app.saved();
  await app.page.emulateMedia({ reducedMotion: 'no-preference' });
  for (const dice of [2, 4]) {
    await app.tap('Roll');
    await expect.poll(() => app.page.evaluate('tumbles')).toBe(dice);
  }
});
