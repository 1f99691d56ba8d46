import { expect, test } from '../support/app';
import { enableOptionalRules, replaceWithRealRoll } from '../support/moves';
import { addCharacter } from '../support/party';

test('a miss offers the GM’s moves, beside its own buttons', async ({ app }) => {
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
  await app.page.screenshot({ path: '/tmp/texts/miss.png' });
  await app.tap('GM moves');
  await expect(app.top.getByRole('heading', { level: 3 })).toHaveText(['GM moves', 'Dungeon moves']);
  await expect(app.top.locator('.row')).toHaveCount(19);
  await app.page.screenshot({ path: '/tmp/texts/sheet.png' });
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

test('an example almanac becomes the GM’s own', async ({ app }) => {
  await app.open('/world');
  await app.tap('More');
  await app.tap(/^Add Chalkwood Downs/);
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('Chalkwood Downs');
  expect(await app.stored('prepared')).toHaveLength(10);
  await app.page.screenshot({ path: '/tmp/texts/almanac.png' });
});
