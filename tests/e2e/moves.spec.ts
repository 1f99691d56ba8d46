import { expect, test } from '../support/app';
import { enableOptionalRules, replaceWithRealRoll } from '../support/moves';
import { addCharacter } from '../support/party';

test('a modifier offers its moves, and each consequence comes once', async ({ app }) => {
  await app.page.setViewportSize({ width: 320, height: 700 });
  await app.open('/party');
  await addCharacter(app, 'Olo', { Player: 'Ann' });
  await enableOptionalRules(app);
  await app.close();
  const result = app.page.getByRole('region', { name: 'Result' });
  await expect(app.page.getByText('Unluckiest Olo')).toBeVisible();

  await app.tap(/^Roll CON/);
  await replaceWithRealRoll(app, /^10\+/);
  await expect(result).toBeInViewport({ ratio: 1 });
  await expect(result).toContainText('Defy Danger');
  await app.tap('Hold 3');
  await app.tap('Spend 1 of Olo’s hold');
  await expect(app.control('Olo: Hold 2')).toBeVisible();

  await app.tap(/^Roll STR/);
  await replaceWithRealRoll(app, /^6−/);
  await app.tap('Mark XP');
  await app.undo();
  await app.tap('Mark XP');
  await app.tap('Take a bane');
  await app.reload();
  await expect(app.control('Mark XP')).toBeDisabled();
  await expect(app.control('Spend a bane: the GM has 1')).toBeVisible();
  expect(await app.stored('character')).toMatchObject([{ xp: 1, hold: 2 }]);

  await app.tap('Grant Ann a boon');
  await app.tap(/^Spend a boon/);
  await app.tap(/^Roll DEX/);
  await expect(result.getByRole('img', { name: /^d6/ })).toHaveCount(3);
  await app.tap(/^Keep the/);
  await expect(app.status).toContainText('keeping');
  expect(await app.page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

  await expect(app.control(/^Roll LUC/)).toHaveCount(1);
  for (const name of ['More', /^Optional rules/, /^Luck/]) await app.tap(name);
  await app.close();
  await expect(app.control(/^Roll [A-Z]{3} /)).toHaveCount(6);
});

test('a move can be read and rolled with no party', async ({ app }) => {
  await app.open('/');
  await app.tap('Rules');
  await app.tap(app.page.locator('summary', { hasText: /^Special moves \d/ }));
  await app.tap(/^Carouse/);
  await app.tap('Make this move');
  await app.tap('Extra hundreds: more');
  await app.tap('Roll +1');
  await expect(app.top.getByRole('region', { name: 'Result' })).toContainText(/Pick [13]/);
});

test('a card is never drawn without its ability buttons', async ({ app }) => {
  await app.open('/party');
  await addCharacter(app, 'Olo');
  await app.saved();
  await app.page.addInitScript(() => {
    new MutationObserver(() => {
      window.sawBareCard ||= Boolean(document.querySelector('.party-card:not(:has(.party-modifiers))'));
    }).observe(document, { subtree: true, childList: true });
  });
  await app.reload();
  await expect(app.control(/^Roll STR/)).toBeVisible();
  expect(await app.page.evaluate(() => window.sawBareCard)).toBe(false);
});

test('a roller with no bonus shows +0', async ({ app }) => {
  await app.open('/party');
  for (const name of ['Olo', 'Hilda']) await addCharacter(app, name);
  await app.open('/party?move=dw/volley');
  await expect(app.control('Hilda +0')).toBeVisible();
});

test('XP that is not marked at once waits behind later rolls', async ({ app }) => {
  await app.open('/party');
  await addCharacter(app, 'Olo');
  await app.tap(/^Roll STR/);
  await replaceWithRealRoll(app, /^6−/);
  await app.tap(/^Roll DEX/);
  await replaceWithRealRoll(app, /^10\+/);
  await app.reload();
  await app.tap('1 earlier result to take');
  await app.tap('Mark XP');
  await expect(app.top).toContainText('Nothing is left to take');
  expect(await app.stored('character')).toMatchObject([{ xp: 1 }]);
});

test('a result is two rows, leaves its card in view, and opens whole on a tap', async ({ app }) => {
  await app.open('/muster');
  await app.tap(/^Muster/);
  await app.open('/party');
  const card = app.page.getByRole('article').last();
  const result = app.page.getByRole('region', { name: 'Result' });
  for (const band of [/^6−/, /^7/, /^10\+/]) {
    await app.tap(/^Roll STR/, card);
    await expect(card).toBeInViewport({ ratio: 0.99 });
    await replaceWithRealRoll(app, band);
    expect((await result.boundingBox())?.height).toBeLessThanOrEqual(96);
  }
  await app.tap(/^10\+/, result);
  await expect(app.control(/^Hack and Slash/)).toBeVisible();
  await expect(app.control(/^Defy Danger/)).toBeVisible();
});
