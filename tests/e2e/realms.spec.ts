import { expect, test } from '../support/app';

test('a copied realm is edited, and dealt with its own rooms', async ({ app }) => {
  await app.open('/realms');
  await app.tap(/^The Hive Abbey/);
  await app.tap('Copy and edit');
  await app.type('Realm’s name', 'The Salt Mine');
  await app.tap(/^I · Porter/);
  await app.type('Name', 'Winch house');
  await app.type('Description', 'The rope is new. The bucket is not.');
  await app.close();
  await app.open('/deal');
  await app.tap('The Salt Mine');
  await app.tap('21 rooms');
  await app.tap('Deal');
  await app.tap(app.page.locator('.tarot-room[aria-label^="I · Winch house"]'));
  await expect(app.page.locator('.tarot-key')).toContainText('The rope is new.');
});
