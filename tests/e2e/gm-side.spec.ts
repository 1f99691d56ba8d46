import { expect, test } from '../support/app';
import { enableOptionalRules, replaceWithRealRoll } from '../support/moves';
import { addCharacter } from '../support/party';

test('a miss offers the GM’s moves, beside its own buttons', async ({ app }) => {
  await app.page.setViewportSize({ width: 320, height: 640 });
  await app.open('/party');
  await addCharacter(app, 'Olo');
  await enableOptionalRules(app);
  await app.close();
  await app.tap(/^Roll STR/);
  await replaceWithRealRoll(app, /^10\+/);
  await expect(app.control('GM moves')).toHaveCount(0);
  await app.tap(/^Roll DEX/);
  await replaceWithRealRoll(app, /^6−/);
  for (const name of ['GM moves', 'Mark XP', 'Take a bane'])
    await expect(app.control(name)).toBeInViewport({ ratio: 1 });
  await app.tap('GM moves');
  await expect(app.top.getByRole('heading', { level: 3 })).toHaveText(['GM moves', 'Dungeon moves']);
  await expect(app.top.locator('.row')).toHaveCount(19);
  await app.close();
  await app.tap('Mark XP');
  expect(await app.stored('character')).toMatchObject([{ xp: 1 }]);
});

test('dungeon moves lead once the party is in a dungeon', async ({ app }) => {
  await app.open('/dungeons');
  await app.tap('Plumb the Depths');
  await app.tap('See What They Find');
  await app.saved();
  await app.open('/party?gm-moves=1');
  await expect(app.top.getByRole('heading', { level: 3 })).toHaveText(['Dungeon moves', 'GM moves']);
});

test('a player’s miss offers no GM moves, and the glossary jumps to a heading', async ({ app }) => {
  await app.open();
  await app.tap(/^I am a player/);
  await app.tap('Muster my own');
  await app.type('Your name', 'Ann');
  await app.tap(app.page.locator('.dock .main'));
  await app.tap('To the party');
  await app.tap(app.control(/^Roll STR /).first());
  await replaceWithRealRoll(app, /^6−/);
  await expect(app.control('Mark XP')).toBeVisible();
  await expect(app.control('GM moves')).toHaveCount(0);

  await app.tap('Moves');
  await app.tap('Glossary');
  await app.tap(app.page.locator('summary', { hasText: 'Debilities' }));
  await expect(app.page.getByText('Shaky', { exact: true })).toBeInViewport();
});

test('an example almanac becomes the GM’s own', async ({ app }) => {
  await app.open('/world');
  await app.tap('More');
  await app.tap(/^Add Chalkwood Downs/);
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('Chalkwood Downs');
  expect(await app.stored('prepared')).toHaveLength(10);
});
