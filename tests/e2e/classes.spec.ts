import { expect, test } from '../support/app';

test('a fighter is made in a few taps, changes weapon, writes a bond and prints whole', async ({ app }) => {
  await app.open('/new-character');
  for (const name of [/^Fighter/, /^Dwarf/, 'Greta', /^STR 16/, /^CON 15/, 'Axe']) await app.tap(name);
  await app.reload();
  await app.tap(/^Create/);
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('Greta');
  expect((await app.stored('character'))[0]).toMatchObject({ race: 'dwarf', str: 15, con: 16, maxHp: 26 });

  for (const name of [/^Signature Weapon.*Base: Axe/, 'Flail', 'Done', 'Gear']) await app.tap(name);
  await expect(app.page.locator('main')).toContainText(/\w+ Flail/);
  for (const name of ['Self', 'Write a bond']) await app.tap(name);
  await app.type('With', 'Lux');
  for (const name of [/sworn protection/, 'Add the bond']) await app.tap(name);
  await expect(app.status).toContainText('Lux is under my sworn protection');

  await app.open('/print');
  const page = app.page.locator('.playbooks-preview .playbooks-character');
  for (const text of ['Lux is under', 'Base: Flail', 'Dungeon Rations', 'lifeless obstacle'])
    await expect(page).toContainText(text);
  expect(await page.evaluate((box) => box.scrollWidth - box.clientWidth)).toBeLessThanOrEqual(1);
});
