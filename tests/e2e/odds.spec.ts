import { expect } from '@playwright/test';
import { test } from '../support/app';

test('the tray charts the odds of its pool at one height, and marks the roll', async ({ app }) => {
  await app.open();
  await app.tap('Dice', app.page.getByRole('navigation'));
  const chart = app.page.locator('.odds');
  const notation = app.page.getByRole('dialog').getByRole('textbox').first();
  const rolled = chart.locator('[data-rolled]');

  await notation.fill('2d6+1 hack and slash');
  await expect(chart).toHaveAccessibleName('Odds. 6−: 28%. 7–9: 44%. 10+: 28%.');
  await expect(rolled).toHaveCount(0);
  await app.tap(/^Roll( again)?$/);
  await expect(rolled).toHaveCount(1);

  for (const [text, said] of [
    ['100d6', 'Average 350'],
    ['d6!', 'Cut off at 12 explosions'],
    ['1000d1000', 'Too large'],
  ] as const) {
    await notation.fill(text);
    await expect(chart).toContainText(said);
    await expect(chart).toHaveCSS('height', '56px');
    await expect(rolled).toHaveCount(0);
  }
});
