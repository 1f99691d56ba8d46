import { expect, test } from '../support/app';

test('a run remembers its answers, ticks and rolls, and starts a fight', async ({ app }) => {
  await app.page.setViewportSize({ width: 320, height: 640 });
  await app.open('/funnel');
  await app.tap('Start Escape from the Plague Pits');
  await app.tap('Ask');
  await app.type(/^That rash/, 'To the elbow');
  await app.tap('Scene');
  await app.tap('Roll 2d4 doorways');
  await app.tap('Unique areas');
  await expect(app.page.getByRole('dialog')).toBeVisible();
  await app.tap('The Midden');
  await app.close();
  await app.reload();
  await expect(app.control('The Midden')).toBeChecked();
  await expect(app.control(/^[2-8] doorways$/)).toBeVisible();
  expect(
    await app.page.locator('.funnel-panes').evaluate((pane) => pane.scrollWidth - pane.clientWidth),
  ).toBe(0);
  await app.tap('More');
  await app.tap('End of Session');
  await app.tap('End the session');
  await expect(app.status).toHaveText('End of Session');
  await app.top.getByRole('heading', { name: 'Keep it safe' }).waitFor();
  await app.close();
  await expect(app.control('The Midden')).not.toBeChecked();
  await app.tap('Ask');
  await expect(app.box(/^That rash/)).toHaveValue('To the elbow');
  await app.tap('Foes');
  await app.tap('Fight The Blighted');
  await expect(app.control('About The Blighted')).toBeVisible();
  expect((await app.stored('foe')).map(({ hp }) => hp)).toEqual([2, 2, 2, 2]);
});

test('a copied starter is edited, and its move offers its list', async ({ app }) => {
  await app.open('/funnel');
  await app.tap('Copy Children of the Wood');
  await app.tap('Clues');
  await app.type('Entries, one a line', 'x'.repeat(401));
  await expect(app.top.getByText('A line can hold at most 400 characters.')).toBeVisible();
  await app.type('Entries, one a line', 'A red ribbon');
  await app.close();
  await app.tap('Start');
  await app.tap('Scene');
  await app.tap('Roll Venture Deeper');
  await app.tap('I rolled…');
  await app.tap(/^10\+/);
  await app.tap('Clues', app.page.getByRole('dialog'));
  await app.tap('A red ribbon', app.page.getByRole('dialog'));
  await expect(app.status).toContainText('Used: A red ribbon');
});
