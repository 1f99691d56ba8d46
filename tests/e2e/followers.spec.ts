import { expect, test } from '../support/app';

test('a follower is built, paid, ordered, laden, and at last turns on the party', async ({ app }) => {
  await app.open('/followers');
  await app.tap('Step by step');
  await app.type('Name', 'Odo');
  for (const choice of [/^Fully capable/, 'Hardy', 'Warrior', 'Lucre', 'Rope']) await app.tap(choice);
  await app.close();
  await expect(app.control('Deal d6+1')).toBeVisible();
  await expect(app.page.getByText('Weight 1 of Load 4')).toBeVisible();
  await app.tap('Take damage');
  await app.tap(/^2\s*HP/);
  await expect(app.status).toContainText('Odo lost 2 HP: 4 of 6');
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

test('a monster and a quick follower join, and one hands the other gear', async ({ app }) => {
  await app.page.setViewportSize({ width: 320, height: 640 });
  await app.open('/monsters');
  await app.tap(app.control(/ HP · /).first());
  await app.tap('Make it a follower');
  await expect(app.control('Pay Up')).toBeVisible();
  await app.open('/followers?table=wilds/follower');
  await app.tap(app.control(/^Roll/).last());
  await app.tap('Join the party');
  await app.type('New item', 'Drum');
  await app.tap('Add');
  await app.close();
  expect(await app.page.locator('.body').evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(0);
  await app.tap('Give Drum');
  await app.tap(/0 of 2 wt/);
  await expect(app.status).toContainText('Drum went from');
  expect((await app.stored('item'))[0].owner).toBe((await app.stored('follower'))[0].id);
});
