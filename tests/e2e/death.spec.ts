import { expect, test } from '../support/app';
import { addCharacter, drawOnPortrait } from '../support/party';

test('a villager is drawn, gives, dies, is looted, remembered and replaced', async ({ app }) => {
  await app.open('/party');
  await addCharacter(app, 'Hilda', { Player: 'Ann' });
  await addCharacter(app, 'Olo', { Player: 'Bo', Constitution: '4' });
  await app.tap(/^Hilda/);
  await app.tap('More');
  await app.tap('Draw a portrait');
  await drawOnPortrait(app);
  await app.tap('Done');
  await expect(app.page.locator('article .portrait-drawn')).toBeVisible();
  await app.tap(/^Strength 10/);
  await expect(app.page.getByRole('article')).toContainText('Weak');
  await app.type('Coins', '12');
  await app.tap('Give coins');
  await app.tap(/^Olo/);
  await expect(app.status).toHaveText('12 coins went from Hilda to Olo');
  await app.tap('Back');

  await app.tap(/^Wound Olo/);
  await expect(app.status).toHaveText('Olo died');
  await app.undo();
  await app.tap('Wound Olo, 1 of 1 HP');
  await app.tap('Pick a victim');
  await expect(app.status).toHaveText('The victim is Hilda (Ann)');
  await app.tap('Loot Olo');
  await app.type('Cause of death', 'A goat');
  await app.tap(/^Hilda/);
  await expect(app.status).toHaveText('Hilda looted Olo: 12 coins');
  await app.tap(/^Graveyard/);
  await expect(app.page.getByRole('article', { name: 'Olo' })).toContainText('A goat');
  await app.tap('Villager bank');
  await app.tap('Roll a replacement for Bo');
  await app.tap('Villager bank');
  await expect(app.top).toContainText('1 alive · 1 replacement');
});
