import { expect, test } from '../support/app';
import { addCharacter } from '../support/party';

test('a monster is made, reopened and fought, and its treasure is taken', async ({ app }) => {
  await app.open('/party');
  await addCharacter(app, 'Olo');
  await app.open('/monsters/new');
  await app.box('Name').fill('Bear-fly');
  await app.tap(/^Leathers, hide/);
  await app.tap(/^Hoarder/);
  await expect(app.page.getByRole('article', { name: 'Bear-fly' })).toContainText(
    /Hoarder.*6 HP.*1 Armor.*1d8/,
  );
  expect(await app.stored('monster')).toHaveLength(1);

  await app.tap('Back');
  await app.tap(/^Bear-fly/);
  await app.tap('Change it');
  await app.tap(/^Large/);
  await app.tap('Fight 2');
  expect(await app.stored('foe')).toMatchObject([{ hp: 10 }, { hp: 10 }]);
  await app.close();

  await app.tap('Its treasure');
  await expect(app.page.getByRole('heading', { name: 'Bear-fly’s treasure' })).toBeVisible();
  await app.tap(app.page.locator('.treasure-finds .row-body'));
  await app.tap(app.page.locator('.tree-line .row-body').first());
  await app.type('Treasure', '40 coins');
  await app.close();
  await app.close();
  await app.tap('Olo');
  await expect(app.control('Taken by Olo')).toBeVisible();
  expect(await app.stored('character')).toMatchObject([{ coins: 40 }]);
});

test('a rolled creature becomes a monster, and so does an unnatural entity', async ({ app }) => {
  for (const table of ['creature', 'danger/entity']) {
    await app.open(`/fates/wilds/${table}`);
    await app.tap(app.page.locator('.dock .main'));
    await app.tap('Make it a monster');
    await expect(app.box('Name')).not.toHaveValue('');
  }
  expect(await app.stored('monster')).toHaveLength(2);
});
