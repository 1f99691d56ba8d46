import { expect, test } from '../support/app';

test('a follower is built, paid, ordered, laden, and at last turns on the party', async ({ app }) => {
  await app.open('/followers');
  await app.tap('Step by step');
  await app.type('Name', 'Odo');
  for (const choice of [/^Fully capable/, 'Hardy', 'Warrior', 'Lucre', 'Rope']) await app.tap(choice);
  await app.close();
  await expect(app.control('Deal d6+1')).toBeVisible();
  await expect(app.page.getByText('Weight 1 of Load 4')).toBeVisible();
  await app.tap('Pay Up');
  await expect(app.control('Pay Up')).toBeDisabled();
  await app.tap(/^Order/);
  await app.tap(/^Roll \+2/);
  await expect(app.top.getByRole('region', { name: 'Result' })).toContainText('+2 Loyalty');
  await app.close();
  await app.open('/party');
  await expect(app.page.locator('.body').getByText('Odo', { exact: true })).toHaveCount(1);
  await app.tap(/^Odo/);
  await app.type('Loyalty', '-3');
  await app.tap('They attack');
  await expect(app.page.getByRole('dialog')).toContainText('Odo');
  expect(await app.stored('mouth')).toEqual([]);
});
