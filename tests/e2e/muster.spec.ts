import { expect, test } from '../support/app';

test('one tap musters the table, is one step, and survives a reload', async ({ app }) => {
  const cards = app.page.getByRole('article');
  await app.open('/muster');
  await app.tap('Players: less');
  await app.type('Name of player 2', 'Ben');
  await app.tap(/^Luck An/);
  await app.tap('Muster');
  await expect(cards).toHaveCount(12);
  await expect(app.page.locator('main h2')).toHaveText(['Player 1', 'Ben', 'Player 3']);
  await expect(app.control(/^Luck: \d/)).toHaveCount(12);
  await app.undo();
  await expect(cards).toHaveCount(0);
  await app.redo();
  await app.reload();
  await expect(cards).toHaveCount(12);

  await app.tap(/^3 players/);
  await app.tap('Ben');
  await app.tap('Muster');
  await expect(cards).toHaveCount(16);
  await expect(app.page.locator('main h2').first()).toHaveText('Ben');
  await app.tap(/^Dismiss /, cards.first());
  await expect(cards).toHaveCount(15);
});

test('lines are picked, typed over and rolled again on a narrow phone', async ({ app }) => {
  await app.page.setViewportSize({ width: 320, height: 640 });
  const card = app.page.getByRole('article').first();
  await app.open('/muster');
  await app.tap('Muster');

  await app.tap(/^Occupation: /, card);
  await app.tap(/Goatherd: crook, 1d4 goats/);
  await app.tap(/^Gear/, card);
  await app.tap(/^\d goats? Goats$/);
  await app.type('Goats', '9');
  await app.close();
  await expect(card).toContainText('9 goats');

  await app.tap(/^Constitution: /, card);
  await app.type('Constitution', '40');
  await expect(app.notice).toContainText('from 1 to 18');
  await app.type('Constitution', '17');
  await app.close();
  await expect(card).toContainText('HP 5');

  await app.tap(/^Name: /, card);
  await app.tap('Roll again');
  await expect(app.status).toContainText('name:');
  await app.type('Name', `<b>${'W'.repeat(70)}`);
  await app.close();
  await expect(card.getByRole('heading')).toContainText('<b>WWW');
  expect(await app.page.locator('main > .body').evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(
    0,
  );
});
