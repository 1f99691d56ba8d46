import { expect, test } from '../support/app';
import { tapMap } from '../support/map';
import { addCharacter } from '../support/party';

test('a roll asks whose, on a phone whose storage, keyboard and notch are simulated', async ({ app }) => {
  const { page } = app;
  await page.addInitScript(() => {
    navigator.storage.persist = async () => {
      localStorage.asked = Number(localStorage.asked ?? 0) + 1;
      return true;
    };
    // As in Safari, where any string is true.
    Object.defineProperty(HTMLElement.prototype, 'autocorrect', {
      set(value) {
        this.dataset.corrects = Boolean(value);
      },
    });
  });
  const asked = () => page.evaluate(() => Number(localStorage.asked ?? 0));
  await app.open('/party');
  expect(await asked()).toBe(0);
  await addCharacter(app, 'Olo');
  await expect.poll(asked).toBe(1);
  await app.open('/dice');
  await page.evaluate(() => dispatchEvent(new Event('appinstalled')));
  expect(await asked()).toBe(2);
  expect(await page.evaluate(async () => (await fetch('worker.js')).text())).toContain(
    '"url":"icon-192.png"',
  );

  await expect(app.box('Roll')).toHaveAttribute('data-corrects', 'false');
  await app.box('Roll').fill('2d6+STR');
  await app.tap('I rolled…');
  await expect(app.control(/^Olo/)).toContainText(/STR .*10\+: \d+%/);

  await page.setViewportSize({ width: 560, height: 600 });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets: { left: 47 } });
  await page.evaluate(() => {
    Object.defineProperty(visualViewport, 'height', { value: 400 });
    visualViewport.dispatchEvent(new Event('resize'));
  });
  for (const part of [app.top, page.locator('.tabs')]) {
    const { x, y, height } = await part.boundingBox();
    expect([x, y + height]).toEqual([47, 400]);
  }
  await app.tap(/^Olo/);
  await app.tap(/^10\+/);
  await expect(app.status).toContainText('Olo, 2d6+STR: 10+');
});

test('on a short phone the guide leaves room for the map and the selected place', async ({ app }) => {
  await app.page.setViewportSize({ width: 375, height: 667 });
  await app.open('/world');
  await app.tap('Draw it together');
  await app.tap('Draw: steading');
  await tapMap(app, [0.5, 0.5]);
  const pane = app.page.locator('section.world-pane');
  await expect(pane.getByRole('textbox')).toBeInViewport({ ratio: 1 });
  for (const part of [pane, app.page.locator('.world-frame')])
    expect((await part.boundingBox()).height).toBeGreaterThan(130);
});
