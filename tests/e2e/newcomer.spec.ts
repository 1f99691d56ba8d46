import { expect, test } from '../support/app';
import { downloadFile } from '../support/backup';
import { addCharacter } from '../support/party';

test('help leads to the screens of an evening, for the GM and for a player', async ({ app, page }) => {
  await app.open('/');
  await app.tap('How an evening goes');
  await expect(page.locator('.help-keys')).toContainText('Ctrl+Z');
  await app.tap('Muster', page.locator('.help-steps'));
  await expect(page.locator('h1')).toHaveText(/Muster/);
  await app.open('/');
  await app.tap(/^I am a player/);
  await app.tap('Help', page.locator('main'));
  await app.tap('Journal', page.locator('.help-steps'));
  await expect(page.getByText('Your journal starts with your name')).toBeVisible();
});

test('a campaign with a party is offered a name, which its backup bears', async ({ app, page }) => {
  await app.open('/party');
  await addCharacter(app, 'Hilda');
  await app.open('/');
  await app.tap(/^Call it The/);
  await expect(page.locator('h1')).toHaveText(/^The \w+ \w+$/);
  await expect(app.control(/^Call it/)).toHaveCount(0);
  const name = await page.locator('h1').textContent();
  await app.open('/settings');
  const file = await downloadFile(app, 'Back up now');
  expect(file.name).toContain(name.toLowerCase().replaceAll(' ', '-'));
});
