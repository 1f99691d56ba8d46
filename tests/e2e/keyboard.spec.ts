import { expect, test } from '../support/app';

test.use({ hasTouch: false });

test('muster, wound, roll and undo by keys alone', async ({ app, page }) => {
  /** Tabs to a control and presses a key on it. */
  const use = async (name: string | RegExp, key = 'Enter', step = 'Tab') => {
    const control = await app.control(name).first().elementHandle();
    for (let steps = 0; !(await control.evaluate((it) => it.matches(':focus-visible'))); steps++) {
      expect(steps, `steps to ${name}`).toBeLessThan(40);
      await page.keyboard.press(step);
    }
    await page.keyboard.press(key);
  };
  await app.open('/');
  await use('Muster');
  await expect(page.locator('h1')).toHaveText('Muster');
  await expect(page.locator('h1')).toBeFocused();
  await use('Muster', 'Space');
  await expect(page.getByRole('article')).toHaveCount(12);
  await use('Party');
  const [{ name, hp }] = await app.stored('character');
  await use(new RegExp(`^Roll STR .* for ${name}$`));
  await expect(page.getByRole('region', { name: 'Result' })).toContainText(`${name} +STR`);
  await use(new RegExp(`^Wound ${name},`), 'Space', 'Shift+Tab');
  expect((await app.stored('character'))[0].hp).toBe(Number(hp) - 1);

  await use('More', 'Enter', 'Shift+Tab');
  await expect(page.getByRole('dialog').getByRole('heading')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(app.control('More')).toBeFocused();
  await use(/^Undo: /);
  expect((await app.stored('character'))[0].hp).toBe(hp);
});
